import { findPhrase } from '../text/find-phrase';
import { foldForSearch } from '../text/fold';
import type { LoggedCorrection } from './live-tools';

/** A tutor may come back to a turn that it was interrupted in answering, but not much later. */
const LOOK_BACK_MS = 90_000;

export interface HeardTurn {
  startedAt: number;
  text: string;
  /** False while its transcript is still to come. */
  final: boolean;
  /** What the tutor has said in answer. */
  replies: { text: string }[];
}

function quotes(text: string, excerpt: string | undefined): boolean {
  const plain = (words: string): string => foldForSearch(words).replace(/[\p{P}\s]/gu, '');
  const wanted = plain(excerpt ?? '');
  return wanted !== '' && plain(text).includes(wanted);
}

/**
 * The turn that a correction is about. `answered` is the one that the tutor was answering, and wins
 * unless the quoted words show that it meant an earlier one. `sure` is false while a transcript
 * that could change the outcome is still to come.
 */
export function bindCorrection<Turn extends HeardTurn>(
  { original, learner_excerpt, assistant_excerpt }: LoggedCorrection,
  answered: Turn,
  turns: readonly Turn[],
  language: string,
): { turn: Turn; sure: boolean } {
  const recent = turns
    .slice(0, turns.indexOf(answered) + 1)
    .filter(({ startedAt }) => answered.startedAt - startedAt <= LOOK_BACK_MS)
    .reverse();
  const hasOriginal = ({ text }: Turn): boolean => findPhrase(text, original, language).length > 0;
  const hasExcerpt = ({ text }: Turn): boolean => quotes(text, learner_excerpt);
  // A recogniser may have repaired the mistake, and a word such as "es" is in many turns.
  const byOriginal = (turn: Turn): boolean =>
    hasOriginal(turn) && (turn === answered || !learner_excerpt);
  const turn =
    recent.find(hasExcerpt) ??
    recent.find(byOriginal) ??
    recent.find(({ replies }) => replies.some(({ text }) => quotes(text, assistant_excerpt))) ??
    answered;
  const isPlain = turn === answered && turn.final && (hasExcerpt(turn) || hasOriginal(turn));
  return { turn, sure: isPlain || recent.every(({ final }) => final) };
}

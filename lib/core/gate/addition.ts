import { wordList } from '../text/word-lists';
import type { Word, Wording } from '../text/wording';
import type { Occurrence } from './occurrences';

/** The phrase's own punctuation, which stays behind with it. */
const OPENING = /[\s¿¡"'\p{Ps}\p{Pi}]/u;
const CLOSING = /^(?:(?![¿¡])[\p{Po}\p{Pe}\p{Pf}])*(?:[\s,.;:!?»]|\p{Pd}\s)*/u;

/** What the learner wrote around the phrase, as typed, unless it is only a subject pronoun. */
export function addition(answer: Wording, { start, end }: Occurrence, language: string): string {
  const { text, words } = answer;
  const pronouns = wordList('subjectPronouns', language);
  const saysMore = (side: Word[]): boolean => pronouns.startingAt(side, 0) < side.length;
  const sides: string[] = [];
  if (saysMore(words.slice(0, start))) {
    let cut = words[start]?.start ?? 0;
    while (OPENING.test(text.charAt(cut - 1))) cut--;
    sides.push(text.slice(0, cut).trim());
  }
  if (saysMore(words.slice(end))) {
    sides.push(
      text
        .slice(words[end - 1]?.end)
        .replace(CLOSING, '')
        .trim(),
    );
  }
  return sides.join(' ');
}

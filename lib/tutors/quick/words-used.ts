import type { Fix } from '@/lib/core/correction';
import type { Lesson } from '@/lib/core/ports/tutor';
import type { TargetWord } from '@/lib/core/scenario';
import {
  attemptsWord,
  isBareList,
  mayUseWord,
  usesWord,
  type UseContext,
} from '@/lib/core/words/word-use';

export const USE_IN_A_SENTENCE = 'A list does not count. Use the words in a sentence.';

export function targetWords({ conversation: { origin } }: Lesson): TargetWord[] {
  return origin.kind === 'quick' ? origin.words : [];
}

export function unusedWords(lesson: Lesson, justUsed: string[] = []): TargetWord[] {
  const used = [...lesson.conversation.goalsMet, ...justUsed];
  return targetWords(lesson).filter(({ goalId }) => !used.includes(goalId));
}

interface Evidence {
  text: string;
  corrections: Fix[];
  /** The goals that a model says were met. */
  claimed: string[];
}

/** The goals whose words this message is the first to use. */
export function wordsUsed(lesson: Lesson, evidence: Evidence, context: UseContext): string[] {
  const { text, corrections, claimed } = evidence;
  if (isBareList(text, targetWords(lesson))) return [];
  return unusedWords(lesson)
    .filter(
      (word) =>
        usesWord(text, word, context) ||
        corrections.some((fix) => attemptsWord(fix, word, context)) ||
        (claimed.includes(word.goalId) && mayUseWord(text, word, context)),
    )
    .map(({ goalId }) => goalId);
}

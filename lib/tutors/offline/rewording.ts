import type { PendingRetry } from '@/lib/core/conversation';

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

function pairsOf(words: string[]): string[] {
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

function without(items: string[], others: string[]): string[] {
  return items.filter((item) => !others.includes(item));
}

const NEGATIONS = ['no', 'nunca', 'tampoco'];
const MIN_WORDS = 3;

/**
 * Whether an answer surely makes the fix in other words: the mistake is gone, the fix is there, and
 * so is most of what the sentence said. Pairs of words are compared too, for a fix of word order.
 */
export function keepsTheFix({ original, expected }: PendingRetry, answer: string): boolean {
  const [before, after, said] = [wordsOf(original), wordsOf(expected), wordsOf(answer)];
  const mistaken = [...without(before, after), ...without(pairsOf(before), pairsOf(after))];
  const added = without(after, before);
  const fixed = added.length > 0 ? added : without(pairsOf(after), pairsOf(before));
  const present = [...said, ...pairsOf(said)];
  const content = after.filter((word) => word.length > 3 && !added.includes(word));
  const isNegative = (words: string[]): boolean => words.some((word) => NEGATIONS.includes(word));
  return (
    mistaken.length + fixed.length > 0 &&
    said.length >= MIN_WORDS &&
    isNegative(said) === isNegative(after) &&
    !mistaken.some((item) => present.includes(item)) &&
    without(fixed, present).length === 0 &&
    without(content, said).length * 2 <= content.length
  );
}

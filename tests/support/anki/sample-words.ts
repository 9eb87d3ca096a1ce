import type { SavedWord } from '@/lib/core/word';
import { SAMPLE_PROFILE } from '../sample-corrections';

export function sampleWord(number: number, changes: Partial<SavedWord> = {}): SavedWord {
  return {
    id: `word_${String(number).padStart(6, '0')}`,
    savedAt: SAMPLE_PROFILE.createdAt,
    updatedAt: SAMPLE_PROFILE.createdAt,
    word: `quesos${number}`,
    lemma: `queso${number}`,
    meaning: 'cheese',
    note: 'masculine noun',
    sentence: 'Compro dos quesos.',
    page: null,
    ...changes,
  };
}

export function sampleWords(count: number, first = 0): SavedWord[] {
  return Array.from({ length: count }, (_word, index) => sampleWord(first + index));
}

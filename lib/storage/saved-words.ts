import { savedWordSchema, wordKey, type SavedWord } from '@/lib/core/word';
import type { Collection } from './collection';
import type { Keyed } from './collection-keys';

export function savedWords(profileId: string): Collection<SavedWord> {
  return {
    key: `words_${profileId}`,
    field: 'words',
    item: savedWordSchema,
    createdAt: (word) => word.savedAt,
    updatedAt: (word) => word.updatedAt,
  };
}

export function wordsByLemma(profileId: string, language: string): Keyed<SavedWord> {
  return { collection: savedWords(profileId), keyOf: ({ lemma }) => wordKey(lemma, language) };
}

import { savedWordSchema, type SavedWord } from '@/lib/core/word';
import type { Collection } from './collection';

export function savedWords(profileId: string): Collection<SavedWord> {
  return {
    key: `words_${profileId}`,
    field: 'words',
    item: savedWordSchema,
    createdAt: (word) => word.savedAt,
    updatedAt: (word) => word.updatedAt,
  };
}

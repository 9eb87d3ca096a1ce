import { useCallback } from 'react';
import { wordKey, type NewWord } from '@/lib/core/word';
import { findByKeys } from '@/lib/storage/collection-keys';
import { wordsByLemma } from '@/lib/storage/saved-words';
import type { Reader } from '@/lib/storage/store';
import { useProfile } from '../app-state';
import { useStored } from '../use-stored';

/** Those of the words that are saved already. `words` must keep its identity. */
export function useKnownWords(words: NewWord[]): NewWord[] {
  const { id: profileId, language } = useProfile();
  const load = useCallback(
    async (reader: Reader) => {
      const keyOf = ({ lemma }: NewWord): string => wordKey(lemma, language);
      const saved = await findByKeys(reader, wordsByLemma(profileId, language), words.map(keyOf));
      return words.filter((word) => saved.some((entry) => keyOf(entry) === keyOf(word)));
    },
    [profileId, language, words],
  );
  return useStored(load) ?? [];
}

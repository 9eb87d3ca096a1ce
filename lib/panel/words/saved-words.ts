import { useCallback, useMemo } from 'react';
import type { Profile } from '@/lib/core/profile';
import { foldForSearch } from '@/lib/core/text/fold';
import { WORD_FIELDS, type SavedWord } from '@/lib/core/word';
import { ANKI_MIME_TYPE } from '@/lib/export/anki';
import { CSV_MIME_TYPE } from '@/lib/export/csv';
import { wordsToAnki, wordsToAnyAnki, wordsToCsv } from '@/lib/export/words/word-files';
import { languageOf } from '@/lib/languages';
import { readAll } from '@/lib/storage/collection';
import { savedWords } from '@/lib/storage/saved-words';
import type { Reader } from '@/lib/storage/store';
import { downloadFile } from '../download';
import { useStored } from '../use-stored';

export function useSavedWords(profileId: string): SavedWord[] | undefined {
  return useStored(
    useCallback((reader: Reader) => readAll(reader, savedWords(profileId)), [profileId]),
  );
}

/** The words that have every term of `query`, newest first. */
export function useMatchingWords(words: SavedWord[], query: string): SavedWord[] {
  const terms = foldForSearch(query).split(' ').filter(Boolean);
  const isSearching = terms.length > 0;
  const lines = useMemo(
    () =>
      isSearching
        ? words.map((word) => foldForSearch(WORD_FIELDS.map((field) => word[field]).join(' ')))
        : [],
    [words, isSearching],
  );
  return words.filter((_, at) => terms.every((term) => lines[at]?.includes(term))).reverse();
}

export function exportWords(
  format: 'anyAnki' | 'anki' | 'csv',
  words: SavedWord[],
  profile: Profile,
): void {
  const name = `aparte-words-${profile.language}`;
  if (format === 'csv') return downloadFile(`${name}.csv`, CSV_MIME_TYPE, [wordsToCsv(words)]);
  const language = { tag: profile.variety, name: languageOf(profile.language).name };
  const write = format === 'anki' ? wordsToAnki : wordsToAnyAnki;
  downloadFile(`${name}-anki${format === 'anki' ? '' : '-any-language'}.txt`, ANKI_MIME_TYPE, [
    write(words, language),
  ]);
}

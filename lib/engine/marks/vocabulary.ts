import type { FormsContext } from '@/lib/core/marks/forms-context';
import { mistakenWords } from '@/lib/core/marks/mistaken-words';
import { createWordFinder, keysOf } from '@/lib/core/marks/word-finder';
import { forgottenUntil, isForgotten } from '@/lib/core/memory/records';
import type { Profile } from '@/lib/core/profile';
import { inflectionOf } from '@/lib/languages/inflections';
import { readAll } from '@/lib/storage/collection';
import { correctionHistory } from '@/lib/storage/correction-history';
import { memoryEdits, wordCards } from '@/lib/storage/memory-documents';
import { savedWords } from '@/lib/storage/saved-words';
import type { Ports } from '../ports';
import { readLines } from './kept-lines';
import { readUsedWords, type UsedWords } from './used-words';

/** Its entries are the ids of saved words, or of corrections. */
export type Finder = ReturnType<typeof createWordFinder<string>>;

/** All that it takes to mark a text for one profile. */
export interface Vocabulary {
  profile: Profile;
  forms: FormsContext;
  findSaved: Finder;
  findMistakes: Finder;
  dueDays: Map<string, string>;
  used: UsedWords;
}

/** Lines of a key, a tab and a value. Of two with one key, the later wins. */
function mapOf(lines: string[]): Map<string, string> {
  const map = new Map<string, string>();
  for (const line of lines) {
    const tab = line.indexOf('\t');
    map.set(line.slice(0, tab), line.slice(tab + 1));
  }
  return map;
}

export async function readVocabulary(ports: Ports, profile: Profile): Promise<Vocabulary> {
  const { store } = ports;
  const { id: profileId, language } = profile;
  const lexicon = await ports.lexiconFor(language);
  const forms = { language, lexicon, inflection: inflectionOf(language) };
  // One wrong ending is no reason to mark all the others.
  const asWritten = { language, lexicon: null, inflection: null };
  const [edits, words, due, mistakes] = await Promise.all([
    readAll(store, memoryEdits(profileId)),
    readLines(store, profileId, 'words', savedWords(profileId), (word) =>
      keysOf(word, forms).map((key) => `${key}\t${word.id}`),
    ),
    readLines(store, profileId, 'due', wordCards(profileId), (card) =>
      card.due === null ? [] : [`${card.id}\t${card.due}`],
    ),
    readLines(store, profileId, 'mistakes', correctionHistory(profileId), (record) =>
      mistakenWords(record)
        .flatMap((word) => keysOf({ word, lemma: word }, asWritten))
        .map((key) =>
          [key, record.id, record.timestamp, encodeURIComponent(record.concept)].join('\t'),
        ),
    ),
  ]);
  const remembered = new Map<string, string>();
  for (const line of mistakes) {
    const [key = '', id = '', at = '', concept = ''] = line.split('\t');
    if (!isForgotten(edits, decodeURIComponent(concept), at)) remembered.set(key, id);
  }
  const findSaved = createWordFinder(mapOf(words), forms);
  return {
    profile,
    forms,
    findSaved,
    findMistakes: createWordFinder(remembered, asWritten),
    dueDays: mapOf(due),
    used: await readUsedWords(ports, profileId, findSaved, forms, forgottenUntil(edits)),
  };
}

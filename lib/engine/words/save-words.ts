import { AparteError } from '@/lib/core/errors';
import {
  completeWord,
  faultOf,
  tidyWord,
  WORD_FIELDS,
  wordKey,
  type NewWord,
  type SavedWord,
} from '@/lib/core/word';
import { coded } from '@/lib/i18n/english';
import { findByKeys } from '@/lib/storage/collection-keys';
import { putItems } from '@/lib/storage/collection-writes';
import { savedWords, wordsByLemma } from '@/lib/storage/saved-words';
import type { Transaction } from '@/lib/storage/store';
import { enqueue } from '../jobs/enqueue';
import { requireProfile } from '../lookup';
import type { Ports } from '../ports';

export function requireSavable(word: NewWord): NewWord {
  const tidied = tidyWord(word);
  const fault = faultOf(tidied);
  if (fault === null) return tidied;
  const shown = tidied.word.slice(0, 30);
  throw new AparteError('bad_request', coded('words.notSaved', { word: shown, reason: fault }));
}

/**
 * Returns each word's entry, once. A word that is already saved keeps its entry and gains only
 * what `complete` gives it. One word that cannot be saved fails them all.
 */
export async function saveWords(
  ports: Ports,
  transaction: Transaction,
  profileId: string,
  words: NewWord[],
  complete: (kept: SavedWord, seen: NewWord) => SavedWord = completeWord,
): Promise<SavedWord[]> {
  const { language } = await requireProfile(transaction, profileId);
  const list = savedWords(profileId);
  const stored = await findByKeys(
    transaction,
    wordsByLemma(profileId, language),
    words.map((word) => wordKey(tidyWord(word).lemma, language)),
  );
  const known = new Map(stored.map((entry) => [wordKey(entry.lemma, language), entry]));
  const now = ports.now().toISOString();
  const entries = new Map<string, SavedWord>();
  const changed = new Map<string, SavedWord>();

  for (const word of words.map(requireSavable)) {
    const key = wordKey(word.lemma, language);
    const before = entries.get(key) ?? known.get(key);
    const entry = before
      ? complete(before, word)
      : { ...word, id: ports.newId('word'), savedAt: now, updatedAt: now };
    if (WORD_FIELDS.some((field) => entry[field] !== before?.[field])) {
      entry.updatedAt = now;
      changed.set(entry.id, entry);
    }
    entries.set(key, entry);
  }

  if (changed.size > 0) {
    await putItems(transaction, list, [...changed.values()]);
    const wordIds = [...changed.keys()];
    await enqueue(ports, transaction, { kind: 'reconcile-words', profileId, wordIds });
  }
  return [...entries.values()];
}

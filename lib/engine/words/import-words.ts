import { addMeaning, WORD_FIELDS, wordKey, type NewWord, type SavedWord } from '@/lib/core/word';
import { countItems } from '@/lib/storage/collection';
import { indexKeys } from '@/lib/storage/collection-keys';
import { appendItems, replaceItems } from '@/lib/storage/collection-writes';
import { lastImport, type ImportedWord } from '@/lib/storage/last-import';
import { savedWords, wordsByLemma } from '@/lib/storage/saved-words';
import { requireProfile } from '../lookup';
import type { Ports } from '../ports';
import { batchesOf } from './batches';
import { requireSavable, saveWords } from './save-words';

interface Words {
  profileId: string;
  words: NewWord[];
}

/** Saves a whole list in one write, and says how many of its words were new. */
export function importWords(ports: Ports, { profileId, words }: Words): Promise<{ added: number }> {
  return ports.store.transact(async (transaction) => {
    const before = await countItems(transaction, savedWords(profileId));
    await saveWords(ports, transaction, profileId, words);
    return { added: (await countItems(transaction, savedWords(profileId))) - before };
  });
}

/**
 * Saves the learner's own list a batch at a time, each with the record that undoes it, so that an
 * import that was cut short can be undone too. One word that cannot be saved fails them all.
 */
export async function importList(
  ports: Ports,
  { profileId, words }: Words,
): Promise<{ added: number; changed: number }> {
  const { language } = await requireProfile(ports.store, profileId);
  const distinct = new Map<string, NewWord>();
  for (const word of words.map(requireSavable)) {
    const key = wordKey(word.lemma, language);
    const earlier = distinct.get(key);
    distinct.set(key, earlier ? addMeaning(earlier, word) : word);
  }

  const at = ports.now().toISOString();
  const counts = { added: 0, changed: 0 };
  for (const batch of batchesOf([...distinct.values()])) {
    await ports.store.transact(async (transaction) => {
      const known = new Map<string, SavedWord>();
      const saved = await saveWords(ports, transaction, profileId, batch, (kept, seen) => {
        known.set(kept.id, kept);
        return addMeaning(kept, seen);
      });
      const records = saved.flatMap((after): ImportedWord[] => {
        const before = known.get(after.id);
        if (before && WORD_FIELDS.every((field) => before[field] === after[field])) return [];
        return [{ id: after.id, at, change: before ? { before, after } : null }];
      });
      // An import that changes nothing leaves the one before it to be undone.
      if (records.length > 0 && counts.added + counts.changed === 0) {
        await replaceItems(transaction, lastImport(profileId), []);
      }
      // Or the next batch would read all that this one wrote.
      await indexKeys(transaction, wordsByLemma(profileId, language));
      await appendItems(transaction, lastImport(profileId), records);
      for (const { change } of records) counts[change ? 'changed' : 'added'] += 1;
    });
  }
  return counts;
}

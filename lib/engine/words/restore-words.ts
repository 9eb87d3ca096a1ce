import { addMeaning, wordKey, type SavedWord } from '@/lib/core/word';
import { findItems, readAll } from '@/lib/storage/collection';
import { findByKeys } from '@/lib/storage/collection-keys';
import { reinsertItem } from '@/lib/storage/collection-merge';
import { removeItems, replaceItems } from '@/lib/storage/collection-writes';
import { savedWords, wordsByLemma } from '@/lib/storage/saved-words';
import { enqueue } from '../jobs/enqueue';
import { requireProfile } from '../lookup';
import type { Ports } from '../ports';
import { batchesOf } from './batches';
import { requireSavable } from './save-words';

/** Beyond this, laying the list out afresh is quicker, and keeps its pages small. */
const MOST_ONE_BY_ONE = 50;

/**
 * Undoes a deletion. A word's reviews are kept under its id, so its schedule comes back with it.
 * If it was saved again meanwhile, the old entry takes in the new one.
 */
export function restoreWords(
  ports: Ports,
  { profileId, words }: { profileId: string; words: SavedWord[] },
): Promise<void> {
  return ports.store.transact(async (transaction) => {
    const { language } = await requireProfile(transaction, profileId);
    const list = savedWords(profileId);
    const keys = words.map(({ lemma }) => wordKey(lemma, language));
    const stored = await findByKeys(transaction, wordsByLemma(profileId, language), keys);
    const ids = new Set(
      (
        await findItems(
          transaction,
          list,
          words.map(({ id }) => id),
        )
      ).map(({ id }) => id),
    );
    const known = new Map(stored.map((entry) => [wordKey(entry.lemma, language), entry]));
    const twins = new Set<string>();
    const restored = new Map<string, SavedWord>();
    for (const word of words.filter(({ id }) => !ids.has(id))) {
      requireSavable(word);
      const twin = known.get(wordKey(word.lemma, language));
      if (twin) twins.add(twin.id);
      const updatedAt = ports.now().toISOString();
      restored.set(word.id, twin ? { ...addMeaning(word, twin), updatedAt } : word);
    }

    if (restored.size > MOST_ONE_BY_ONE) {
      const kept = (await readAll(transaction, list)).filter(({ id }) => !twins.has(id));
      await replaceItems(transaction, list, [...kept, ...restored.values()]);
    } else {
      await removeItems(transaction, list, [...twins]);
      for (const word of restored.values()) await reinsertItem(transaction, list, word);
    }
    for (const wordIds of batchesOf([...restored.keys(), ...twins])) {
      await enqueue(ports, transaction, { kind: 'reconcile-words', profileId, wordIds });
    }
  });
}

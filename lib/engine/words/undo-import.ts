import type { SavedWord } from '@/lib/core/word';
import { findItems, readNewest } from '@/lib/storage/collection';
import { putItems, removeItems, replaceItems } from '@/lib/storage/collection-writes';
import { lastImport, type ImportedWord } from '@/lib/storage/last-import';
import { savedWords } from '@/lib/storage/saved-words';
import { enqueue } from '../jobs/enqueue';
import { requireProfile } from '../lookup';
import type { Ports } from '../ports';
import { BATCH_SIZE } from './batches';

/** Puts back each part that the learner has not edited since. */
function reverted(
  word: SavedWord,
  { before, after }: NonNullable<ImportedWord['change']>,
): SavedWord {
  const isAsImported = word.sentence === after.sentence && word.word === after.word;
  return {
    ...word,
    meaning: word.meaning === after.meaning ? before.meaning : word.meaning,
    note: word.note === after.note ? before.note : word.note,
    ...(isAsImported && { word: before.word, sentence: before.sentence, page: before.page }),
  };
}

/** Takes away what the latest import added, and puts back what it changed. */
export async function undoImport(
  ports: Ports,
  { profileId }: { profileId: string },
): Promise<void> {
  const list = savedWords(profileId);
  for (let isDone = false; !isDone;) {
    isDone = await ports.store.transact(async (transaction) => {
      await requireProfile(transaction, profileId);
      const records = await readNewest(transaction, lastImport(profileId), BATCH_SIZE);
      if (records.length === 0) return true;
      const changes = new Map(records.flatMap(({ id, change }) => (change ? [[id, change]] : [])));
      const updatedAt = ports.now().toISOString();
      const restored = (await findItems(transaction, list, [...changes.keys()])).flatMap((word) => {
        const change = changes.get(word.id);
        return change ? { ...reverted(word, change), updatedAt } : [];
      });
      const wordIds = records.map(({ id }) => id);
      await putItems(transaction, list, restored);
      await removeItems(
        transaction,
        list,
        wordIds.filter((id) => !changes.has(id)),
      );
      await removeItems(transaction, lastImport(profileId), wordIds);
      await enqueue(ports, transaction, { kind: 'reconcile-words', profileId, wordIds });
      return false;
    });
  }
}

/** Ends the offer to undo the latest import. */
export function keepImport(ports: Ports, { profileId }: { profileId: string }): Promise<void> {
  return ports.store.transact(async (transaction) => {
    await requireProfile(transaction, profileId);
    await replaceItems(transaction, lastImport(profileId), []);
  });
}

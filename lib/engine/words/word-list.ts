import { AparteError } from '@/lib/core/errors';
import { wordKey, type NewWord, type SavedWord } from '@/lib/core/word';
import { coded } from '@/lib/i18n/english';
import { findItem } from '@/lib/storage/collection';
import { findByKeys } from '@/lib/storage/collection-keys';
import { putItems, removeItems } from '@/lib/storage/collection-writes';
import { savedWords, wordsByLemma } from '@/lib/storage/saved-words';
import { enqueue } from '../jobs/enqueue';
import { requireProfile } from '../lookup';
import type { Ports } from '../ports';
import { batchesOf } from './batches';
import { requireSavable } from './save-words';

export function editWord(
  ports: Ports,
  { profileId, wordId, word }: { profileId: string; wordId: string; word: NewWord },
): Promise<SavedWord> {
  return ports.store.transact(async (transaction) => {
    const { language } = await requireProfile(transaction, profileId);
    const before = await findItem(transaction, savedWords(profileId), wordId);
    if (!before) throw new AparteError('not_found', coded('words.gone'));

    const entry = { ...before, ...requireSavable(word), updatedAt: ports.now().toISOString() };
    const key = wordKey(entry.lemma, language);
    const isRenamed = key !== wordKey(before.lemma, language);
    const byLemma = wordsByLemma(profileId, language);
    if (isRenamed && (await findByKeys(transaction, byLemma, [key])).length > 0) {
      throw new AparteError('bad_request', coded('words.duplicate', { word: entry.lemma }));
    }
    await putItems(transaction, savedWords(profileId), [entry]);
    await enqueue(ports, transaction, { kind: 'reconcile-words', profileId, wordIds: [wordId] });
    return entry;
  });
}

export async function deleteWords(
  ports: Ports,
  { profileId, wordIds }: { profileId: string; wordIds: string[] },
): Promise<void> {
  for (const batch of batchesOf(wordIds)) {
    await ports.store.transact(async (transaction) => {
      await requireProfile(transaction, profileId);
      await removeItems(transaction, savedWords(profileId), batch);
      await enqueue(ports, transaction, { kind: 'reconcile-words', profileId, wordIds: batch });
    });
  }
}

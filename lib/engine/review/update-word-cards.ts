import { placeWord } from '@/lib/core/review/placement';
import type { ReviewLog } from '@/lib/core/review/review-log';
import { dueDay } from '@/lib/core/review/schedule';
import { findItem, findItems } from '@/lib/storage/collection';
import { putItems, removeItems } from '@/lib/storage/collection-writes';
import { dueList, reviewLogs, wordCards } from '@/lib/storage/memory-documents';
import { savedWords } from '@/lib/storage/saved-words';
import type { Memory } from '../memory/memory';
import { moveCards } from './due-lists';

/** Makes Review agree with saved words as they are now, whatever has happened to them. */
export async function updateWordCards(memory: Memory, ids: readonly string[]): Promise<void> {
  const { transaction, profile } = memory;
  const [words, known, logs] = await Promise.all([
    findItems(transaction, savedWords(profile.id), ids),
    findItems(transaction, wordCards(profile.id), ids),
    findItems(transaction, reviewLogs(profile.id, 'word'), ids),
  ]);
  const logsById = new Map(logs.map((log) => [log.id, log]));
  const placed = words.map((word) => ({
    word,
    ...placeWord(word, memory.dayOf(word.savedAt), logsById.get(word.id), profile.language),
  }));
  const saved = new Set(words.map(({ id }) => id));
  const deleted = known.map(({ id }) => id).filter((id) => !saved.has(id));
  await removeItems(transaction, wordCards(profile.id), deleted);
  await putItems(
    transaction,
    wordCards(profile.id),
    placed.map(({ word, due }) => ({ id: word.id, at: word.savedAt, due })),
  );
  await moveCards(memory, 'word', known, placed);
}

/** The same for a word of which only the reviews have changed. A card in Review spares reading the word. */
export async function rescheduleWord(
  memory: Memory,
  { id, reviews, retired }: ReviewLog,
): Promise<void> {
  const { transaction, profile } = memory;
  const card = await findItem(transaction, wordCards(profile.id), id);
  const entry =
    card?.due && (await findItem(transaction, dueList(profile.id, 'word', card.due), id));
  if (!card || !entry) return updateWordCards(memory, [id]);
  const due = retired ? null : dueDay(memory.dayOf(card.at), reviews);
  await putItems(transaction, wordCards(profile.id), [{ ...card, due }]);
  await moveCards(memory, 'word', [card], [{ due, entry }]);
}

import { stands } from '@/lib/core/correction';
import { exampleOf } from '@/lib/core/memory/example';
import {
  emptyOverview,
  evidenceOn,
  withEvidence,
  withMistake,
  withUse,
  type Evidence,
} from '@/lib/core/memory/overview';
import { findEdit, isForgotten } from '@/lib/core/memory/records';
import { emptyTally, withMistakes, withTurn, type DayTally } from '@/lib/core/progress/day-tally';
import { CARD_KINDS } from '@/lib/core/review/card';
import { noneDue } from '@/lib/core/review/deck';
import { placeMistake, placeWord } from '@/lib/core/review/placement';
import {
  pageDocument,
  readAll,
  readHead,
  type Collection,
  type Identified,
} from '@/lib/storage/collection';
import { HEAD_SIZE, PAGE_SIZE, writeHead, writePage } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { readDueCounts } from '@/lib/storage/due-cards';
import {
  dayTallies,
  dueCountsDocument,
  dueListDocument,
  memoryEdits,
  mistakeCards,
  overviewDocument,
  reviewLogs,
  turnNotes,
  wordCards,
} from '@/lib/storage/memory-documents';
import { savedWords } from '@/lib/storage/saved-words';
import type { Transaction } from '@/lib/storage/store';
import { moveCards } from '../review/due-lists';
import { refreshDigest } from './digest';
import type { Memory } from './memory';

/** Lays the items out by id, so that each is found by reading a single page. */
async function replaceItems<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  items: readonly Item[],
): Promise<void> {
  for (const { number } of (await readHead(transaction, collection)).pages) {
    transaction.remove(pageDocument(collection, number).key);
  }
  const older = items.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const newest = older.splice(-HEAD_SIZE / 2);
  const pages = Array.from({ length: Math.ceil(older.length / PAGE_SIZE) }, (_page, index) =>
    writePage(
      transaction,
      collection,
      index + 1,
      older.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE),
    ),
  );
  writeHead(transaction, collection, { items: newest, pages });
}

async function clearDueLists({ transaction, profile }: Memory): Promise<void> {
  const counts = await readDueCounts(transaction, profile.id);
  for (const kind of CARD_KINDS) {
    for (const day of Object.keys(counts[kind]))
      transaction.remove(dueListDocument(profile.id, kind, day).key);
  }
  transaction.put(dueCountsDocument(profile.id), noneDue());
}

/** Works everything out again from what happened. The step-by-step updates must agree with it. */
export async function rebuild(memory: Memory): Promise<void> {
  const { transaction, profile } = memory;
  const [edits, turns, records, words, mistakeLogs, wordLogs] = await Promise.all([
    readAll(transaction, memoryEdits(profile.id)),
    readAll(transaction, turnNotes(profile.id)),
    readAll(transaction, correctionHistory(profile.id)),
    readAll(transaction, savedWords(profile.id)),
    readAll(transaction, reviewLogs(profile.id, 'mistake')),
    readAll(transaction, reviewLogs(profile.id, 'word')),
  ]);
  const since = findEdit(edits, 'forget-everything', '')?.at ?? '';
  const logs = new Map([...mistakeLogs, ...wordLogs].map((log) => [log.id, log]));
  const subjects = new Map(turns.map(({ conversationId, subject }) => [conversationId, subject]));

  const concepts = new Map<string, Evidence>();
  const days = new Map<string, DayTally>();
  const note = (concept: string, change: (evidence: Evidence) => Evidence): void =>
    void concepts.set(
      concept,
      change(concepts.get(concept) ?? evidenceOn(emptyOverview(), concept)),
    );
  const tally = (day: string, change: (tally: DayTally) => DayTally): void =>
    void days.set(day, change(days.get(day) ?? emptyTally(day)));

  for (const turn of turns.filter(({ at }) => at > since)) {
    const { at, day, conversationId } = turn;
    tally(day, (counted) => withTurn(counted, turn));
    for (const { concept, text } of turn.uses.filter(
      (use) => !isForgotten(edits, use.concept, at),
    )) {
      note(concept, (evidence) => withUse(evidence, { at, day, conversationId, text }));
    }
  }
  for (const { at, day, usedIn } of [...logs.values()].flatMap(({ reviews }) => reviews)) {
    if (usedIn === null && at > since)
      tally(day, (counted) => ({ ...counted, reviews: counted.reviews + 1 }));
  }
  const mistakes = records
    .filter((record) => stands(record) && !isForgotten(edits, record.concept, record.timestamp))
    .map((record) => {
      const { id, timestamp: at, concept } = record;
      const [day, log, subject] = [
        memory.dayOf(at),
        logs.get(id),
        subjects.get(record.session_id) ?? null,
      ];
      const placement = placeMistake(record, day, log);
      note(concept, (evidence) =>
        withMistake(evidence, exampleOf(record, day, log?.reviews ?? [])),
      );
      if (subject !== null) tally(day, (counted) => withMistakes(counted, subject, 1));
      return { ...placement, card: { id, at, due: placement.due, day, concept, subject } };
    });
  const saved = words.map((word) => {
    const placement = placeWord(
      word,
      memory.dayOf(word.savedAt),
      logs.get(word.id),
      profile.language,
    );
    return { ...placement, card: { id: word.id, at: word.savedAt, due: placement.due } };
  });

  transaction.put(
    overviewDocument(profile.id),
    [...concepts.values()].reduce(withEvidence, { ...emptyOverview(), edits }),
  );
  await replaceItems(transaction, dayTallies(profile.id), [...days.values()]);
  await replaceItems(
    transaction,
    mistakeCards(profile.id),
    mistakes.map(({ card }) => card),
  );
  await replaceItems(
    transaction,
    wordCards(profile.id),
    saved.map(({ card }) => card),
  );
  await clearDueLists(memory);
  await moveCards(memory, 'mistake', [], mistakes);
  await moveCards(memory, 'word', [], saved);
  await refreshDigest(memory);
}

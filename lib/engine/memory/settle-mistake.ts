import { stands, type CorrectionRecord } from '@/lib/core/correction';
import { exampleOf } from '@/lib/core/memory/example';
import {
  earlierOf,
  latestMistakes,
  withMistake,
  type Evidence,
  type Moment,
} from '@/lib/core/memory/overview';
import { isForgotten } from '@/lib/core/memory/records';
import { withMistakes } from '@/lib/core/progress/day-tally';
import type { MistakeCard } from '@/lib/core/review/deck';
import { placeMistake } from '@/lib/core/review/placement';
import { findItem, findItems, readAll } from '@/lib/storage/collection';
import { putItems, removeItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { conversationDocument } from '@/lib/storage/documents';
import { mistakeCards, reviewLogs } from '@/lib/storage/memory-documents';
import { moveCards } from '../review/due-lists';
import { changeEvidence, changeTally, readOverview, type Memory } from './memory';

async function subjectOf(
  { transaction, profile }: Memory,
  record: CorrectionRecord,
): Promise<string | null> {
  const ref = { profileId: profile.id, conversationId: record.session_id };
  return (await transaction.get(conversationDocument(ref)))?.scenario.subject ?? null;
}

async function count(memory: Memory, { day, subject }: MistakeCard, change: 1 | -1): Promise<void> {
  if (subject !== null)
    await changeTally(memory, day, (tally) => withMistakes(tally, subject, change));
}

/** Finds the mistakes that take the place of one that is gone, as the first or as an example. */
async function recount({ transaction, profile }: Memory, evidence: Evidence): Promise<Evidence> {
  const cards = (await readAll(transaction, mistakeCards(profile.id))).filter(
    ({ concept }) => concept === evidence.concept,
  );
  const latest = latestMistakes(cards);
  const ids = latest.map(({ id }) => id);
  const [records, logs] = await Promise.all([
    findItems(transaction, correctionHistory(profile.id), ids),
    findItems(transaction, reviewLogs(profile.id, 'mistake'), ids),
  ]);
  const examples = latest.flatMap(({ id, day }) => {
    const record = records.find((found) => found.id === id);
    return record ? [exampleOf(record, day, logs.find((log) => log.id === id)?.reviews ?? [])] : [];
  });
  const firstMistake = cards.reduce<Moment | null>(earlierOf, null);
  return { ...evidence, mistakes: cards.length, firstMistake, examples };
}

async function takeBack(memory: Memory, card: MistakeCard): Promise<void> {
  await removeItems(memory.transaction, mistakeCards(memory.profile.id), [card.id]);
  await moveCards(memory, 'mistake', [card], []);
  await count(memory, card, -1);
  await changeEvidence(memory, card.concept, (evidence) => recount(memory, evidence));
}

/** Makes memory agree with a correction as it is now, whatever has happened to it. */
export async function settleMistake(memory: Memory, id: string): Promise<void> {
  const { transaction, profile } = memory;
  const [record, counted, { edits }] = await Promise.all([
    findItem(transaction, correctionHistory(profile.id), id),
    findItem(transaction, mistakeCards(profile.id), id),
    readOverview(memory),
  ]);
  const counts = record && stands(record) && !isForgotten(edits, record.concept, record.timestamp);
  // A profile's first card is made before its turn is noted, so it has yet to learn its subject.
  const wasEarly = record && counted?.subject === null && (await subjectOf(memory, record));
  const known = counts && counted?.concept === record.concept && !wasEarly ? counted : undefined;
  if (counted && !known) await takeBack(memory, counted);
  if (!counts) return;

  const log = await findItem(transaction, reviewLogs(profile.id, 'mistake'), id);
  const day = known?.day ?? memory.dayOf(record.timestamp);
  const subject = known ? known.subject : await subjectOf(memory, record);
  const placement = placeMistake(record, day, log);
  const card = {
    id,
    at: record.timestamp,
    due: placement.due,
    day,
    concept: record.concept,
    subject,
  };
  await putItems(transaction, mistakeCards(profile.id), [card]);
  await moveCards(memory, 'mistake', known ? [known] : [], [placement]);
  if (!known) await count(memory, card, 1);

  const example = exampleOf(record, day, log?.reviews ?? []);
  await changeEvidence(memory, record.concept, (evidence) =>
    known
      ? { ...evidence, examples: evidence.examples.map((old) => (old.id === id ? example : old)) }
      : withMistake(evidence, example),
  );
}

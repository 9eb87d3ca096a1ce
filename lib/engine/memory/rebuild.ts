import { exampleOf } from '@/lib/core/memory/example';
import {
  earlierOf,
  emptyOverview,
  evidenceOn,
  latestMistakes,
  withUse,
  type Evidence,
  type Moment,
  type Overview,
} from '@/lib/core/memory/overview';
import { findEdit, isForgotten, type Edit, type TurnNote } from '@/lib/core/memory/records';
import { emptyTally, withMistakes, withTurn, type DayTally } from '@/lib/core/progress/day-tally';
import { CARD_KINDS } from '@/lib/core/review/card';
import { noneDue, type MistakeCard } from '@/lib/core/review/deck';
import type { Review } from '@/lib/core/review/review-log';
import type { Identified } from '@/lib/storage/collection';
import { replaceItems } from '@/lib/storage/collection-writes';
import { readDueCounts } from '@/lib/storage/due-cards';
import {
  dayTallies,
  dueCountsDocument,
  dueListDocument,
  mistakeCards,
  overviewDocument,
  wordCards,
} from '@/lib/storage/memory-documents';
import { moveCards } from '../review/due-lists';
import { refreshDigest } from './digest';
import type { Memory } from './memory';
import type { SourceReader, Sources } from './sources';

function overviewOf(edits: Edit[], turns: TurnNote[], mistakes: Sources['mistakes']): Overview {
  const concepts = new Map<string, Evidence>();
  const evidenceSoFar = (concept: string): Evidence =>
    concepts.get(concept) ?? evidenceOn(emptyOverview(), concept);

  for (const { at, day, conversationId, uses } of turns) {
    for (const { concept, text } of uses.filter((use) => !isForgotten(edits, use.concept, at))) {
      concepts.set(concept, withUse(evidenceSoFar(concept), { at, day, conversationId, text }));
    }
  }
  const byConcept = new Map<string, (Sources['mistakes'][number] & Moment & Identified)[]>();
  for (const mistake of mistakes) {
    const { id, timestamp: at, concept } = mistake.item;
    const group = byConcept.get(concept) ?? [];
    group.push({ ...mistake, id, at });
    byConcept.set(concept, group);
  }
  for (const [concept, group] of byConcept) {
    concepts.set(concept, {
      ...evidenceSoFar(concept),
      mistakes: group.length,
      firstMistake: group.reduce<Moment | null>(earlierOf, null),
      examples: latestMistakes(group).map(({ item, day, log }) =>
        exampleOf(item, day, log?.reviews ?? []),
      ),
    });
  }
  return {
    concepts: [...concepts.values()].sort((a, b) => (a.concept < b.concept ? -1 : 1)),
    edits,
  };
}

function talliesOf(turns: TurnNote[], reviews: Review[], cards: MistakeCard[]): DayTally[] {
  const days = new Map<string, DayTally>();
  const tally = (day: string, change: (tally: DayTally) => DayTally): void =>
    void days.set(day, change(days.get(day) ?? emptyTally(day)));

  for (const turn of turns) tally(turn.day, (counted) => withTurn(counted, turn));
  for (const { day, usedIn } of reviews) {
    if (usedIn === null) tally(day, (counted) => ({ ...counted, reviews: counted.reviews + 1 }));
  }
  for (const { day, subject } of cards) {
    if (subject !== null) tally(day, (counted) => withMistakes(counted, subject, 1));
  }
  return [...days.values()];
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
export async function rebuild(memory: Memory, readSources: SourceReader): Promise<void> {
  const { transaction, profile } = memory;
  const all = await readSources(transaction, profile);
  const { edits, words } = all;
  const since = findEdit(edits, 'forget-everything', '')?.at ?? '';
  const mistakes = all.mistakes.filter(
    ({ item }) => !isForgotten(edits, item.concept, item.timestamp),
  );
  const turns = all.turns.filter(({ at }) => at > since);
  const reviews = all.logs.flatMap((log) => log.reviews).filter(({ at }) => at > since);
  const subjects = new Map(all.turns.map((turn) => [turn.conversationId, turn.subject]));
  const cards = mistakes.map(({ item: { id, timestamp: at, concept, session_id }, due, day }) => {
    return { id, at, due, day, concept, subject: subjects.get(session_id) ?? null };
  });

  transaction.put(overviewDocument(profile.id), overviewOf(edits, turns, mistakes));
  await replaceItems(transaction, dayTallies(profile.id), talliesOf(turns, reviews, cards));
  await replaceItems(transaction, mistakeCards(profile.id), cards);
  await replaceItems(
    transaction,
    wordCards(profile.id),
    words.map(({ item, due }) => ({ id: item.id, at: item.savedAt, due })),
  );
  await clearDueLists(memory);
  await moveCards(memory, 'mistake', [], mistakes);
  await moveCards(memory, 'word', [], words);
  await refreshDigest(memory);
}

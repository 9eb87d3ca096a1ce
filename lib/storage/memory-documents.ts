import * as z from 'zod/mini';
import { digestNotesSchema, type DigestNotes } from '@/lib/core/memory/digest';
import { overviewSchema, type Overview } from '@/lib/core/memory/overview';
import {
  editSchema,
  factSchema,
  summarySchema,
  turnNoteSchema,
  type ConversationSummary,
  type Edit,
  type Fact,
  type TurnNote,
} from '@/lib/core/memory/records';
import { recoverySchema, type Recovery } from '@/lib/core/memory/recovery';
import { idSchema } from '@/lib/core/primitives';
import { dayTallySchema, type DayTally } from '@/lib/core/progress/day-tally';
import type { CardKind } from '@/lib/core/review/card';
import {
  dueCountsSchema,
  dueEntrySchema,
  mistakeCardSchema,
  wordCardSchema,
  type DueCounts,
  type DueEntry,
  type MistakeCard,
  type WordCard,
} from '@/lib/core/review/deck';
import { reviewLogSchema, type ReviewLog } from '@/lib/core/review/review-log';
import { hashOf } from '@/lib/core/text/hash';
import type { Collection, Identified } from './collection';
import type { Migration, StoredDocument } from './document';

function dated<Item extends Identified & { at: string; updatedAt?: string }>(
  key: string,
  field: string,
  item: z.ZodMiniType<Item>,
): Collection<Item> {
  return {
    key,
    field,
    item,
    createdAt: ({ at }) => at,
    updatedAt: ({ at, updatedAt }) => updatedAt ?? at,
  };
}

export function turnNotes(profileId: string): Collection<TurnNote> {
  return dated(`memory_turns_${profileId}`, 'turns', turnNoteSchema);
}

export function learnerFacts(profileId: string): Collection<Fact> {
  return dated(`memory_facts_${profileId}`, 'facts', factSchema);
}

export function conversationSummaries(profileId: string): Collection<ConversationSummary> {
  return dated(`memory_summaries_${profileId}`, 'summaries', summarySchema);
}

export function memoryEdits(profileId: string): Collection<Edit> {
  return dated(`memory_edits_${profileId}`, 'edits', editSchema);
}

// A collection is told from another by its item's schema, so each kind has its own.
const logSchemas = { mistake: reviewLogSchema, word: z.extend(reviewLogSchema, {}) };

/** The kinds lie apart, since a page is found by the range of its ids. */
export function reviewLogs(profileId: string, kind: CardKind): Collection<ReviewLog> {
  return {
    key: `memory_${kind}_reviews_${profileId}`,
    field: `${kind}_reviews`,
    item: logSchemas[kind],
    createdAt: (log) => log.createdAt,
    updatedAt: (log) => log.updatedAt,
  };
}

/** All that memory cannot work out again, and so all of it that a backup holds. */
export const MEMORY_COLLECTIONS: ((profileId: string) => Collection<Identified>)[] = [
  turnNotes,
  learnerFacts,
  conversationSummaries,
  memoryEdits,
  (profileId) => reviewLogs(profileId, 'mistake'),
  (profileId) => reviewLogs(profileId, 'word'),
];

// The rest is worked out from the above, the corrections and the saved words, for fast reading.

const firstOverviewSchema = z.looseObject({
  concepts: z.array(z.looseObject({ examples: z.array(z.looseObject({ id: z.string() })) })),
});

/** Version 1 called a mistake fixed too soon. Until the rebuild, none of its examples is. */
const withoutEarlyCredit: Migration = (value) => {
  const overview = firstOverviewSchema.parse(value);
  const unproven = { pattern: [], repeated: false, rightUses: [] };
  const concepts = overview.concepts.map((evidence) => ({
    ...evidence,
    examples: evidence.examples.map((example) => ({
      ...example,
      ...unproven,
      mistake: example.id,
    })),
  }));
  return { ...overview, concepts, outdated: true };
};

export function overviewDocument(profileId: string): StoredDocument<Overview> {
  return {
    key: `derived_overview_${profileId}`,
    schema: overviewSchema,
    migrations: [withoutEarlyCredit],
  };
}

export function digestDocument(profileId: string): StoredDocument<DigestNotes> {
  return { key: `derived_digest_${profileId}`, schema: digestNotesSchema };
}

export function dayTallies(profileId: string): Collection<DayTally> {
  const key = `derived_days_${profileId}`;
  return {
    key,
    field: 'days',
    item: dayTallySchema,
    createdAt: ({ id }) => id,
    updatedAt: ({ id }) => id,
  };
}

export function mistakeCards(profileId: string): Collection<MistakeCard> {
  return dated(`derived_mistake_cards_${profileId}`, 'cards', mistakeCardSchema);
}

export function recoveries(profileId: string): Collection<Recovery> {
  return dated(`derived_recoveries_${profileId}`, 'recoveries', recoverySchema);
}

/** Those that every memory has, empty or not. */
export function derivedLists(profileId: string): Collection<Identified>[] {
  return [dayTallies, mistakeCards, wordCards, recoveries].map((list) => list(profileId));
}

/** With this many, each stays under 10 kB for 50,000 different mistakes. */
export const REPEAT_SHARDS = 256;

export function shardOf(mistakeKey: string): number {
  return hashOf(mistakeKey) % REPEAT_SHARDS;
}

const latestRepeatsSchema = z.object({ ids: z.record(z.string(), idSchema) });

/** The correction in which each mistake was last made, by the mistake's key. */
export function latestRepeatsDocument(
  profileId: string,
  shard: number,
): StoredDocument<{ ids: Record<string, string> }> {
  return { key: `derived_repeats_${profileId}_${shard}`, schema: latestRepeatsSchema };
}

export function wordCards(profileId: string): Collection<WordCard> {
  return dated(`derived_word_cards_${profileId}`, 'cards', wordCardSchema);
}

export function dueCountsDocument(profileId: string): StoredDocument<DueCounts> {
  return { key: `derived_due_counts_${profileId}`, schema: dueCountsSchema };
}

/** The cards of one kind that fall due on one day, in the order of their ids. */
export function dueList(profileId: string, kind: CardKind, day: string): Collection<DueEntry> {
  return {
    key: `derived_due_${profileId}_${kind}_${day}`,
    field: 'entries',
    item: dueEntrySchema,
    createdAt: ({ id }) => id,
    updatedAt: ({ id }) => id,
  };
}

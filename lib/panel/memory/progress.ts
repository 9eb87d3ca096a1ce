import { useCallback } from 'react';
import { conceptStates, type ConceptState } from '@/lib/core/memory/concept-state';
import { emptyOverview, newestFirst } from '@/lib/core/memory/overview';
import type { ConversationSummary, Edit, Fact } from '@/lib/core/memory/records';
import type { DayTally } from '@/lib/core/progress/day-tally';
import { readAll } from '@/lib/storage/collection';
import {
  conversationSummaries,
  dayTallies,
  learnerFacts,
  overviewDocument,
} from '@/lib/storage/memory-documents';
import type { Reader } from '@/lib/storage/store';
import { useStored } from '../use-stored';

export interface Progress {
  concepts: ConceptState[];
  days: DayTally[];
  edits: Edit[];
}

export function useProgress(profileId: string): Progress | undefined {
  const load = useCallback(
    async (reader: Reader) => {
      const [overview = emptyOverview(), days] = await Promise.all([
        reader.get(overviewDocument(profileId)),
        readAll(reader, dayTallies(profileId)),
      ]);
      return { concepts: conceptStates(overview), days, edits: overview.edits };
    },
    [profileId],
  );
  return useStored(load);
}

/** The facts and summaries that have not been deleted, newest first. */
export function useNotes(
  profileId: string,
): { facts: Fact[]; summaries: ConversationSummary[] } | undefined {
  const load = useCallback(
    async (reader: Reader) => {
      const [facts, summaries] = await Promise.all([
        readAll(reader, learnerFacts(profileId)),
        readAll(reader, conversationSummaries(profileId)),
      ]);
      const kept = ({ text }: { text: string }): boolean => text !== '';
      return {
        facts: facts.filter(kept).sort(newestFirst),
        summaries: summaries.filter(kept).sort(newestFirst),
      };
    },
    [profileId],
  );
  return useStored(load);
}

import { useCallback, useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { CorrectionRecord } from '@/lib/core/correction';
import { AparteError } from '@/lib/core/errors';
import { coded } from '@/lib/i18n/english';
import { conversationDocument } from '@/lib/storage/documents';
import {
  createHistorySearch,
  NO_FILTER,
  type HistoryFilter,
  type HistoryResult,
} from '@/lib/storage/history-search';
import type { Reader } from '@/lib/storage/store';
import { useAppState } from '../app-state';
import { showConversation } from '../navigation';
import { reader } from '../reader';
import { useStored } from '../use-stored';
import { request } from '../worker';
import { shownConceptNames } from './concept-names';

export {
  isFiltered,
  NO_FILTER,
  type HistoryFilter,
  type HistoryResult,
} from '@/lib/storage/history-search';

const SCREENFUL = 4;
const STEP = 20;
/** Long enough that a word typed quickly is searched for once. */
const TYPING_PAUSE_MS = 50;

interface HistoryView {
  filter: HistoryFilter;
  limit: number;
  /** What can be brought back, the latest last. */
  deleted: CorrectionRecord[];
}

/** Outlives the tab, so that a look at a conversation loses neither the search nor the undo. */
export const useHistoryView = create<HistoryView>(() => ({
  filter: NO_FILTER,
  limit: STEP,
  deleted: [],
}));

useAppState.subscribe(({ profile }, before) => {
  if (profile?.id !== before.profile?.id) useHistoryView.setState(useHistoryView.getInitialState());
});

export function changeFilter(changes: Partial<HistoryFilter>): void {
  useHistoryView.setState(({ filter }) => ({ filter: { ...filter, ...changes }, limit: STEP }));
}

export function showMore(): void {
  useHistoryView.setState(({ limit }) => ({ limit: limit + 2 * STEP }));
}

export async function deleteRecord(profileId: string, correctionId: string): Promise<void> {
  const record = await request('history.delete', { profileId, correctionId });
  if (record && useAppState.getState().profile?.id === profileId) {
    useHistoryView.setState(({ deleted }) => ({ deleted: [...deleted, record] }));
  }
}

export async function undoDelete(profileId: string, record: CorrectionRecord): Promise<void> {
  await request('history.undo-delete', { profileId, record });
  useHistoryView.setState(({ deleted }) => ({
    deleted: deleted.filter((each) => each !== record),
  }));
}

export function forgetDeleted(): void {
  useHistoryView.setState({ deleted: [] });
}

export async function openConversationOf(
  profileId: string,
  record: CorrectionRecord,
): Promise<void> {
  const { session_id: conversationId, message_id: messageId } = record;
  if (!(await reader.get(conversationDocument({ profileId, conversationId })))) {
    throw new AparteError('not_found', coded('history.noConversation'));
  }
  await showConversation(conversationId, messageId);
}

function useDebouncedFilter(): HistoryFilter {
  const filter = useHistoryView((view) => view.filter);
  const [debounced, setDebounced] = useState(filter);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(filter), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [filter]);
  return debounced;
}

/** The records that the view asks for, kept in step with storage. Undefined only at first. */
export function useHistory(profileId: string): (HistoryResult & { hasMore: boolean }) | undefined {
  const language = useAppState(({ profile }) => profile?.language ?? '');
  const names = useAppState(useShallow(() => shownConceptNames(language)));
  const search = useMemo(() => createHistorySearch(profileId, names), [profileId, names]);
  const filter = useDebouncedFilter();
  const wanted = useHistoryView((view) => view.limit);
  // Each match may cost a read of its own, so a screenful is shown before the rest are read.
  const [shownFor, setShownFor] = useState<HistoryFilter | null>(null);
  const limit = shownFor === filter ? wanted : SCREENFUL;
  const result = useStored(
    useCallback(
      async (watched: Reader) => ({ ...(await search.find(watched, filter, limit)), filter }),
      [search, filter, limit],
    ),
  );
  if (result?.filter === filter && shownFor !== filter) setShownFor(filter);

  const isShown = result !== undefined;
  useEffect(() => {
    if (!isShown) return;
    // A failure here shows when a search meets it.
    const idle = requestIdleCallback(() => void search.prepare(reader).catch(() => undefined));
    return () => cancelIdleCallback(idle);
  }, [search, isShown]);
  return (
    result && {
      ...result,
      hasMore: result.records.length >= STEP && result.records.length < result.matching,
    }
  );
}

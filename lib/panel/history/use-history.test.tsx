import { act, renderHook } from '@testing-library/react';
import { beforeEach, expect, it, vi, onTestFinished } from 'vitest';
import type { CorrectionRecord } from '@/lib/core/correction';
import { speak } from '@/lib/i18n';
import { ENGLISH } from '@/lib/i18n/english';
import { chromeArea } from '@/lib/storage/chrome-area';
import { dataHandlers } from '@/lib/worker/handlers/data';
import { fakeWorker, settle } from '@/tests/support/fake-worker';
import { createNodeEngine } from '@/tests/support/node-engine';
import {
  SAMPLE_PROFILE,
  sampleCorrection,
  sampleCorrections,
} from '@/tests/support/sample-corrections';
import { sampleConversation, storeLearner } from '@/tests/support/sample-learner';
import { useAppState } from '../app-state';
import { useNavigation } from '../navigation';
import {
  changeFilter,
  deleteRecord,
  NO_FILTER,
  openConversationOf,
  showMore,
  undoDelete,
  useHistory,
  useHistoryView,
} from './use-history';

const { id: PROFILE_ID } = SAMPLE_PROFILE;
const { ports } = createNodeEngine({ area: chromeArea });
const view = () => useHistoryView.getState();
const switchProfile = () =>
  useAppState.setState({ profile: { ...SAMPLE_PROFILE, id: 'prof_ana' } });
let worker: ReturnType<typeof fakeWorker>;

/** Twice, since the first screenful is followed by the rest. */
async function loaded() {
  await act(settle);
  await act(settle);
}

async function openHistory(corrections: CorrectionRecord[]) {
  await storeLearner(ports.store, { corrections });
  const { result } = renderHook(() => useHistory(PROFILE_ID));
  await loaded();
  return result;
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('requestIdleCallback', () => 0);
  // Not through `stubGlobal`: the hook is unmounted after stubs are undone.
  globalThis.cancelIdleCallback = () => undefined;
  worker = fakeWorker({ ...dataHandlers(ports), 'conversation.open': async () => null });
  useAppState.setState({ profile: SAMPLE_PROFILE });
  useHistoryView.setState(useHistoryView.getInitialState());
});

it('shows the newest first, and more on request until none is left', async () => {
  const all = sampleCorrections(50);
  const history = await openHistory(all);
  expect(history.current).toMatchObject({ records: all.toReversed().slice(0, 20), hasMore: true });
  act(showMore);
  await loaded();
  expect(history.current).toMatchObject({ records: all.toReversed(), hasMore: false });
});

it('searches once the typing pauses', async () => {
  const cheese = sampleCorrection(9, { sentence: 'Hoy soy queso.' });
  const history = await openHistory([...sampleCorrections(5), cheese]);
  act(() => changeFilter({ text: 'queso' }));
  await loaded();
  expect(history.current?.matching).toBe(6);
  act(() => void vi.runOnlyPendingTimers());
  await loaded();
  expect(history.current).toMatchObject({ records: [cheese], matching: 1, total: 6 });
});

it('puts a deleted correction back in its place, and keeps the undo until that works', async () => {
  const [first, second, third] = [0, 1, 2].map((minute) => sampleCorrection(minute));
  const history = await openHistory([first!, second!, third!]);
  const ids = () => history.current?.records.map(({ id }) => id);
  await act(() => deleteRecord(PROFILE_ID, second!.id));
  await loaded();
  expect(ids()).toEqual([third!.id, first!.id]);

  worker.lose('request', 'history.undo-delete');
  await expect(undoDelete(PROFILE_ID, view().deleted[0]!)).rejects.toThrow('interrupted');
  await act(() => undoDelete(PROFILE_ID, view().deleted[0]!));
  await loaded();
  expect(ids()).toEqual([third!.id, second!.id, first!.id]);
  expect(view().deleted).toEqual([]);
});

it('offers neither the search nor the undo of one profile to the next', async () => {
  const corrections = sampleCorrections(2);
  await storeLearner(ports.store, { corrections });
  changeFilter({ text: 'soy' });
  await deleteRecord(PROFILE_ID, corrections[0]!.id);
  useAppState.setState({ profile: { ...SAMPLE_PROFILE, level: 'B1' } });
  expect(view()).toMatchObject({ filter: { text: 'soy' }, deleted: [corrections[0]] });
  const late = deleteRecord(PROFILE_ID, corrections[1]!.id);
  switchProfile();
  await late;
  expect(view()).toMatchObject({ filter: NO_FILTER, deleted: [] });
});

it('opens a correction’s conversation at its message, or says why it cannot', async () => {
  const record = sampleCorrection(1, { message_id: 'msg_1' });
  await expect(openConversationOf(PROFILE_ID, record)).rejects.toThrow('not in this profile');
  expect(worker.sent('conversation.open')).toEqual([]);
  await storeLearner(ports.store, { conversations: [sampleConversation(record.session_id, [1])] });
  await openConversationOf(PROFILE_ID, record);
  expect(worker.sent('conversation.open')).toMatchObject([{ conversationId: record.session_id }]);
  expect(useNavigation.getState().soughtMessageId).toBe('msg_1');
});

it('finds a concept by the name that is shown, also after the interface changes language', async () => {
  const record = sampleCorrection(0, { concept: 'register' });
  const result = await openHistory([record, sampleCorrection(1)]);
  async function search(text: string) {
    act(() => changeFilter({ text }));
    await act(() => vi.advanceTimersByTimeAsync(100));
    await loaded();
    return result.current?.records;
  }
  expect(await search('Formal and informal')).toEqual([record]);
  speak({ locale: 'es', messages: { 'concept.register': 'Tratamiento' } });
  onTestFinished(() => speak(ENGLISH));
  expect(await search('tratamiento')).toEqual([record]);
});

import { beforeEach, expect, it, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { AparteError, stopped } from '@/lib/core/errors';
import type { PageReading, PageText } from '@/lib/core/page/page-text';
import { talkCommand } from '@/lib/core/page/panel-command';
import { readSelection, readTab } from '@/lib/page/read-tab';
import { fakeWorker, gate } from '@/tests/support/fake-worker';
import { SAMPLE_PROFILE } from '@/tests/support/sample-corrections';
import { settingsFor } from '@/tests/support/sample-learner';
import { useAppState } from '../app-state';
import { showTab, useNavigation } from '../navigation';
import { showPageTask, usePageTask } from './page-task';
import { practiseWith, runCommand } from './run-command';

vi.mock('@/lib/page/read-tab');

const LINK = { title: 'El huerto', url: 'https://example.com/huerto' };
const PAGE: PageText = { ...LINK, text: 'Los vecinos cultivan tomates.', scope: 'pasted' };
const GAP = { before: 'Los ', answer: 'vecinos', after: '.', choices: [], verdicts: [] };
const REF = { profileId: SAMPLE_PROFILE.id, conversationId: 'conv_page' };
const TALK = talkCommand(1);

const task = () => usePageTask.getState().task;
const goOffline = () => useAppState.setState({ settings: useAppState.getInitialState().settings });
let worker: ReturnType<typeof fakeWorker>;

function prepareSlowly() {
  const scene = gate<typeof REF>();
  worker.handlers['page.start'] = () => scene.passed;
  return { ...scene, done: practiseWith(PAGE) };
}

beforeEach(() => {
  vi.mocked(readTab).mockReset().mockResolvedValue({ page: PAGE });
  worker = fakeWorker({ 'page.start': async () => REF, 'conversation.open': async () => null });
  useAppState.setState({ profile: SAMPLE_PROFILE, settings: settingsFor('http://localhost/v1') });
  usePageTask.setState({ task: null, pasted: PAGE.text });
  showTab('history');
});

it('turns a page into a scene on the Talk tab', async () => {
  await runCommand(TALK);
  expect(worker.sent('page.start')).toEqual([{ profileId: SAMPLE_PROFILE.id, page: PAGE }]);
  expect(usePageTask.getState()).toEqual({ task: null, pasted: '' });
  expect(useNavigation.getState().tab).toBe('talk');
});

it('offers gap-fill with no model, or asks for other text if the page gives none', async () => {
  goOffline();
  worker.handlers['page.gaps'] = async () => [GAP];
  await runCommand(TALK);
  expect(task()).toMatchObject({ step: 'gaps', gaps: [GAP] });
  worker.handlers['page.gaps'] = async () => [];
  await runCommand(TALK);
  expect(task()).toEqual({ step: 'paste', reason: 'no-sentences' });
});

it('does not read a page that nothing could teach from', async () => {
  goOffline();
  useAppState.setState({ profile: { ...SAMPLE_PROFILE, language: 'fr' } });
  await runCommand(TALK);
  expect(task()).toEqual({ step: 'needs-model' });
  expect(readTab).not.toHaveBeenCalled();
});

it('asks for pasted text when the page cannot be read, and says why', async () => {
  vi.mocked(readTab).mockResolvedValue({ trouble: 'pdf' });
  await runCommand(TALK);
  expect(task()).toEqual({ step: 'paste', reason: 'pdf' });
});

it('sends nothing of a doubtful text or a half-watched video before the learner has chosen', async () => {
  vi.mocked(readTab).mockResolvedValue({ page: PAGE, doubt: 'frame' });
  await runCommand(TALK);
  expect(task()).toEqual({ step: 'doubtful', page: PAGE, doubt: 'frame' });
  const watched = { ...PAGE, from: 10, to: 70 };
  vi.mocked(readTab).mockResolvedValue({ page: PAGE, watched });
  await runCommand(TALK);
  expect(task()).toEqual({ step: 'watched', page: PAGE, watched });
  expect(worker.sent('page.start')).toEqual([]);
  expect(readTab).toHaveBeenLastCalledWith(TALK, SAMPLE_PROFILE.language);
});

it('sends nothing of a page whose reading was cancelled', async () => {
  const reading = gate<PageReading>();
  vi.mocked(readTab).mockReturnValue(reading.passed);
  const running = runCommand(TALK);
  showPageTask(null);
  reading.open({ page: PAGE });
  await running;
  expect(worker.sent('page.start')).toEqual([]);
  expect(task()).toBeNull();
});

it('does not pull a learner who stopped waiting to the Talk tab', async () => {
  const scene = prepareSlowly();
  showPageTask(null);
  scene.open(REF);
  await scene.done;
  expect(task()).toBeNull();
  expect(useNavigation.getState().tab).toBe('history');
});

it('stops the work of a learner who closed the dialog, and keeps their pasted text', async () => {
  const disconnect = vi.fn();
  vi.spyOn(browser.runtime, 'connect').mockReturnValue({ disconnect } as never);
  const scene = prepareSlowly();
  showPageTask(null);
  expect(disconnect).toHaveBeenCalled();
  scene.fail(stopped());
  await scene.done;
  expect(usePageTask.getState()).toEqual({ task: null, pasted: PAGE.text });
});

it('does not cover a newer task with an older one’s failure', async () => {
  const scene = prepareSlowly();
  showPageTask({ step: 'reading' });
  scene.fail(new AparteError('timed_out', 'Too slow.'));
  await scene.done;
  expect(task()).toEqual({ step: 'reading' });
});

it.each(['explain', 'save'] as const)(
  'can %s a word, with the sentence it was selected in',
  async (action) => {
    const paragraph = 'Hay un banco. Voy al banco hoy.';
    const start = paragraph.lastIndexOf('banco');
    vi.mocked(readSelection).mockResolvedValue({ text: 'banco', paragraph, start, page: LINK });
    await runCommand({ ...TALK, action });
    expect(task()).toEqual({
      step: 'word',
      sighting: { word: 'banco', sentence: 'Voy al banco hoy.', page: LINK },
      save: action === 'save',
    });
  },
);

it('takes a conversation from the popup only once the panel has it', async () => {
  worker.lose('request', 'conversation.open');
  await expect(runCommand({ action: 'continue', ...REF })).rejects.toThrow('interrupted');
  await runCommand({ action: 'continue', ...REF });
  expect(worker.sent('conversation.open')).toEqual([
    { ...REF, surface: 'panel' },
    { ...REF, surface: 'panel' },
    { ...REF, conversationId: null, surface: 'popup' },
  ]);
});

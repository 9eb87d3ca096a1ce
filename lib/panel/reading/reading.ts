import { create } from 'zustand';
import { AparteError } from '@/lib/core/errors';
import type { PageReading, PageText, SelectedWords } from '@/lib/core/page/page-text';
import { readCommand, type TabCommand } from '@/lib/core/page/panel-command';
import { kindOfSelection } from '@/lib/core/reading/sentence';
import type { PageLink } from '@/lib/core/scenario';
import type { SentenceRef } from '@/lib/core/teacher/thread';
import type { NewWord } from '@/lib/core/word';
import { sentenceAround } from '@/lib/core/words/sentence-around';
import { coded } from '@/lib/i18n/english';
import { currentTab } from '@/lib/page/panel-commands';
import { readSelection, readTab } from '@/lib/page/read-tab';
import { useAppState } from '../app-state';
import { showScreen, showTab } from '../navigation';
import { showPageTask } from '../page/page-task';
import { request } from '../worker';

interface Reading {
  /** Null while the page is being read. */
  found: PageReading | null;
  /** The sentence that is being explained. */
  sentence: SentenceRef | null;
}

export const useReading = create<Reading>(() => ({ found: null, sentence: null }));

let latest = 0;

function show(reading: Reading): number {
  showPageTask(null);
  useReading.setState(reading);
  showTab('talk');
  showScreen('reading');
  return (latest += 1);
}

export function showText(page: PageText): void {
  show({ found: { page }, sentence: null });
}

export function showSentence(sentence: SentenceRef | null): void {
  useReading.setState({ sentence });
}

/** Opens the reading screen on a tab's text. Nothing is sent until some help is asked for. */
export async function readBeside(
  command: TabCommand,
  sentence: SentenceRef | null = null,
): Promise<void> {
  const run = show({ found: null, sentence });
  const found = await readTab(command, useAppState.getState().profile?.language);
  if (run === latest) useReading.setState({ found });
}

export async function readCurrentTab(isWhole = false): Promise<void> {
  await readBeside({ ...readCommand((await currentTab()).tabId), isWhole });
}

/** A word gets its card, a sentence its thread, and a passage the help that a page gets. */
export async function explain(
  { text, paragraph, start, page }: SelectedWords,
  command: TabCommand | null,
): Promise<void> {
  const { profile } = useAppState.getState();
  if (!profile) return;
  const around = sentenceAround(paragraph, start, text.length, profile.language);
  const save = command?.action === 'save';
  const kind = save ? 'word' : kindOfSelection(text, around, profile.language);
  if (kind === 'word') {
    return showPageTask({ step: 'word', sighting: { word: text, sentence: around, page }, save });
  }
  if (kind === 'passage') return showText({ ...page, text, scope: 'selection' });

  const sentence = await request('sentence.open', { profileId: profile.id, text, page });
  const { found } = useReading.getState();
  const isOfText = found !== null && 'page' in found && found.page.url === page.url && !found.doubt;
  if (isOfText || !command) show({ found, sentence });
  else await readBeside({ ...readCommand(command.tabId), isWhole: true }, sentence);
}

/** What is selected in the panel's own texts comes before what is selected on the page. */
export async function explainSelection(page: PageLink): Promise<void> {
  const selection = getSelection();
  const text = selection?.toString().trim();
  const paragraph = selection?.anchorNode?.parentElement?.closest('p')?.textContent ?? '';
  if (text) {
    const start = paragraph.indexOf(text);
    selection?.removeAllRanges();
    return explain({ text, paragraph: start < 0 ? '' : paragraph, start, page }, null);
  }
  const command = readCommand((await currentTab()).tabId);
  const selected = await readSelection(command);
  if (!selected) throw new AparteError('bad_request', coded('reading.sentence.selectFirst'));
  await explain(selected, command);
}

export async function playWords(
  profileId: string,
  words: NewWord[],
  { title, url }: PageLink,
  signal: AbortSignal,
): Promise<void> {
  const source = { kind: 'read' as const, words, page: { title, url } };
  await request('quick.start', { profileId, source, surface: 'panel' }, signal);
  showTab('talk');
}

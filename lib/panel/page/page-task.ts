import { useEffect } from 'react';
import { create } from 'zustand';
import type { Failure } from '@/lib/core/errors';
import type { Gap } from '@/lib/core/page/gap';
import type { PageDoubt, PageText, PageTrouble, WatchedText } from '@/lib/core/page/page-text';
import { talkCommand, type PanelCommand } from '@/lib/core/page/panel-command';
import type { Sighting } from '@/lib/core/words/explanation';
import { currentTab, takeCommands } from '@/lib/page/panel-commands';
import { afterFirstPaint } from '../first-paint';

/** What the panel is doing with a page, shown over whichever screen is open. */
export type PageTask =
  | { step: 'reading' }
  | { step: 'doubtful'; page: PageText; doubt: PageDoubt }
  | { step: 'watched'; page: PageText; watched: WatchedText }
  | { step: 'preparing'; page: PageText }
  | { step: 'needs-model' }
  | { step: 'paste'; reason: PageTrouble | 'no-sentences' | null }
  | { step: 'failed'; page: PageText; failure: Failure }
  | { step: 'gaps'; page: PageText; gaps: Gap[]; round: number }
  | { step: 'word'; sighting: Sighting; save: boolean }
  | { step: 'no-word'; inFormField: boolean };

/** `pasted` is kept here so that it outlives a failure, or the dialog being closed. */
export const usePageTask = create<{ task: PageTask | null; pasted: string }>(() => ({
  task: null,
  pasted: '',
}));

export function showPageTask(task: PageTask | null): void {
  usePageTask.setState({ task });
}

async function run(command: PanelCommand): Promise<void> {
  await (await import('./run-command')).runCommand(command);
}

export async function askAboutCurrentTab(
  commandFor: (tabId: number) => PanelCommand,
): Promise<void> {
  await run(commandFor((await currentTab()).tabId));
}

export function talkAboutCurrentTab(): Promise<void> {
  return askAboutCurrentTab(talkCommand);
}

/** Takes up what the popup, the shortcut or the context menu asked for. */
export function usePanelCommands(): void {
  useEffect(() => {
    const taking = afterFirstPaint().then(() => takeCommands((command) => void run(command)));
    return () => void taking.then((stop) => stop());
  }, []);
}

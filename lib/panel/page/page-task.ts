import { useEffect } from 'react';
import { create } from 'zustand';
import type { Failure } from '@/lib/core/errors';
import { talkErrand, type Errand } from '@/lib/core/page/errand';
import type { Gap } from '@/lib/core/page/gap';
import type { PageText, PageTrouble } from '@/lib/core/page/page-text';
import type { Sighting } from '@/lib/core/words/explanation';
import { currentTab, takeErrands } from '@/lib/page/errands';
import { afterFirstPaint } from '../first-paint';

/** What the panel is doing with a page, shown over whichever screen is open. */
export type PageTask =
  | { step: 'reading' }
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

async function run(errand: Errand): Promise<void> {
  await (await import('./run-errand')).runErrand(errand);
}

export async function talkAboutCurrentTab(): Promise<void> {
  await run(talkErrand((await currentTab()).tabId));
}

/** Takes up what the popup, the shortcut or the context menu asked for. */
export function useErrands(): void {
  useEffect(() => {
    const taking = afterFirstPaint().then(() => takeErrands((errand) => void run(errand)));
    return () => void taking.then((stop) => stop());
  }, []);
}

import { useEffect, useState } from 'react';
import { pageShortcut, requestAllSites } from '@/lib/page/read-tab';
import { talkAboutCurrentTab } from './page-task';

/** Call it straight from a click. If Chrome's question is answered with yes, the page is read. */
export async function allowAllSites(): Promise<void> {
  if (await requestAllSites()) await talkAboutCurrentTab();
}

/** The keys that the learner's Chrome has for "Talk about this page", if any. */
export function usePageShortcut(): string | null {
  const [shortcut, setShortcut] = useState<string | null>(null);
  useEffect(() => void pageShortcut().then(setShortcut), []);
  return shortcut;
}

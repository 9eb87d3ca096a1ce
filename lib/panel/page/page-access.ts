import { useEffect, useState } from 'react';
import { pageShortcut, requestAllSites } from '@/lib/page/read-tab';

/** Call it straight from a click. `then` runs if Chrome's question is answered with yes. */
export async function allowAllSites(then: () => Promise<void>): Promise<void> {
  if (await requestAllSites()) await then();
}

/** The keys that the learner's Chrome has for "Talk about this page", if any. */
export function usePageShortcut(): string | null {
  const [shortcut, setShortcut] = useState<string | null>(null);
  useEffect(() => void pageShortcut().then(setShortcut), []);
  return shortcut;
}

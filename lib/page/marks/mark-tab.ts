import { browser } from 'wxt/browser';
import * as z from 'zod/mini';
import type { MarkerOrder } from '@/lib/core/marks/marker-requests';

export const MARKER_FILES = { js: '/word-marker.js', css: '/marks.css' } as const;

/** False when no marker is on in the tab. It needs no access, and puts no script there. */
export function tellMarker(tabId: number, order: MarkerOrder): Promise<boolean> {
  return browser.tabs.sendMessage(tabId, { toMarker: order }).then(
    (answer) => answer === true,
    () => false,
  );
}

/** The script starts by itself. Throws if Chrome refuses. */
export async function startMarker(tabId: number): Promise<void> {
  const target = { tabId, allFrames: true };
  await Promise.all([
    browser.scripting.executeScript({ target, files: [MARKER_FILES.js], injectImmediately: true }),
    browser.scripting.insertCSS({ target, files: [MARKER_FILES.css] }),
  ]);
}

/** How many marks the tab has, in all its frames, once they are all found. */
export async function countMarks(tabId: number): Promise<number> {
  const frames = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: () => globalThis.aparteMarker?.count(),
    injectImmediately: true,
  });
  return frames.reduce((sum, { result }) => sum + (z.number().safeParse(result).data ?? 0), 0);
}

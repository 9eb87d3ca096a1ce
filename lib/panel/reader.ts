import { chromeArea } from '@/lib/storage/chrome-area';
import { createReader, type Reader } from '@/lib/storage/store';
import { request } from './worker';

const reported = new Set<string>();

function reportUnreadable(key: string): void {
  if (reported.has(key)) return;
  reported.add(key);
  request('storage.inspect', { key }).catch(() => reported.delete(key));
}

/** Pages read storage themselves, so that nothing on screen waits for the worker to wake. */
export const reader: Reader = createReader(chromeArea, reportUnreadable);

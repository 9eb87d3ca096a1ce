import { chromeArea } from '@/lib/storage/chrome-area';
import { createReader, type AreaReader } from '@/lib/storage/store';
import { request } from './worker';

const reported = new Set<string>();

function reportDamage(key: string): void {
  if (reported.has(key)) return;
  reported.add(key);
  const done = (): boolean => reported.delete(key);
  request('storage.inspect', { key }).then(done, done);
}

/** Pages read storage themselves, so that nothing on screen waits for the worker to wake. */
export const reader: AreaReader = createReader(chromeArea, ({ stored }) =>
  reportDamage(stored.key),
);

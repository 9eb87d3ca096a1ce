import * as z from 'zod/mini';
import type { StoredDocument } from './document';

const setAsideSchema = z.object({
  /** Where the value was found, and the key that now holds it untouched. */
  key: z.string(),
  movedTo: z.string(),
  reason: z.enum(['damaged', 'newer']),
});
export type SetAside = z.infer<typeof setAsideSchema>;

/** The list of values that could not be read. */
export const setAsideDocument: StoredDocument<{ entries: SetAside[] }> = {
  key: 'set_aside',
  schema: z.object({ entries: z.array(setAsideSchema) }),
};

/** A new key for a value that was found under `key`. */
export function setAsideKey(key: string): string {
  return `set_aside_${key}_${crypto.randomUUID().slice(0, 8)}`;
}

/** Where the value under a set-aside key was found; undefined for any other key. */
export function formerKey(key: string): string | undefined {
  return /^set_aside_(.+)_[\da-f]{8}$/.exec(key)?.[1];
}

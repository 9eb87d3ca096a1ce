import * as z from 'zod/mini';
import type { StoredDocument } from './document';

const setAsideSchema = z.object({
  /** Where the value was found, and the key that now holds what could not be read. */
  key: z.string(),
  movedTo: z.string(),
  reason: z.enum(['damaged', 'newer']),
  /** If the rest was kept: how many items were lost, and how many lost only a detail. */
  items: z.optional(z.int()),
  details: z.optional(z.int()),
});
export type SetAside = z.infer<typeof setAsideSchema>;

/** The list of values that could not be read. */
export const setAsideDocument: StoredDocument<{ entries: SetAside[] }> = {
  key: 'set_aside',
  schema: z.object({ entries: z.array(setAsideSchema) }),
};

/** Where the value under a set-aside key was found; undefined for any other key. */
export function formerKey(key: string): string | undefined {
  return /^set_aside_(.+)_[\da-f]{8}$/.exec(key)?.[1];
}

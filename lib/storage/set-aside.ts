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

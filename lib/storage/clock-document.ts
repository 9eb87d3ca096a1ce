import * as z from 'zod/mini';
import type { StoredDocument } from './document';

/** Only there while the clock seems to be behind: since when, in its own milliseconds since 1970. */
export const clockDocument: StoredDocument<{ behindSince: number }> = {
  key: 'clock',
  schema: z.object({ behindSince: z.number() }),
};

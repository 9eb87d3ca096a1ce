import * as z from 'zod/mini';
import { ankiListSchema, sentCountsSchema } from '@/lib/core/anki/sending';
import { nothing } from '../define';

export const ankiRequests = {
  /** An empty key keeps the one that is saved for the address. */
  'anki.connect': { input: z.object({ address: z.string(), apiKey: z.string() }), output: nothing },
  'anki.send': { input: ankiListSchema, output: sentCountsSchema },
  'anki.keepInStep': {
    input: z.extend(ankiListSchema, { isInStep: z.boolean() }),
    output: nothing,
  },
};

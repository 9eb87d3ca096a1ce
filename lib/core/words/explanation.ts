import * as z from 'zod/mini';
import { failureSchema } from '../errors';
import { pageLinkSchema } from '../scenario';
import { newWordSchema } from '../word';

/** A word where the learner met it. */
export const sightingSchema = z.object({
  word: z.string(),
  sentence: z.string(),
  page: z.nullable(pageLinkSchema),
});
export type Sighting = z.infer<typeof sightingSchema>;

export const explanationSchema = z.object({
  entry: newWordSchema,
  /** Only a model gives the meaning in this very sentence. */
  by: z.enum(['model', 'offline']),
  /** Why the connected model gave no answer. */
  failure: z.nullable(failureSchema),
  isSaved: z.boolean(),
  /** The word is saved, but without the meaning that has now been found. */
  isMeaningUnsaved: z.optional(z.boolean()),
});
export type Explanation = z.infer<typeof explanationSchema>;

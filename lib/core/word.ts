import * as z from 'zod/mini';
import { idSchema, instantSchema } from './primitives';
import { pageLinkSchema } from './scenario';

export const savedWordSchema = z.object({
  id: idSchema,
  savedAt: instantSchema,
  updatedAt: instantSchema,
  /** As it was met, and as a dictionary lists it. */
  word: z.string(),
  lemma: z.string(),
  /** Empty until the learner or a model supplies one. */
  meaning: z.string(),
  /** Its gender or reading. */
  note: z.string(),
  sentence: z.string(),
  page: z.nullable(pageLinkSchema),
});
export type SavedWord = z.infer<typeof savedWordSchema>;

export const newWordSchema = z.omit(savedWordSchema, { id: true, savedAt: true, updatedAt: true });
export type NewWord = z.infer<typeof newWordSchema>;

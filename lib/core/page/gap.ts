import * as z from 'zod/mini';

/** One of the page's sentences, with a word taken out. */
export const gapSchema = z.object({
  before: z.string(),
  answer: z.string(),
  after: z.string(),
  choices: z.array(z.string()),
});
export type Gap = z.infer<typeof gapSchema>;

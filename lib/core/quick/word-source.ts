import * as z from 'zod/mini';
import { pageTextSchema } from '../page/page-text';
import { idSchema } from '../primitives';
import { pageLinkSchema } from '../scenario';
import { newWordSchema } from '../word';

/** Where the five words come from. With no `themeId`, the theme is the one played longest ago. */
export const wordSourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('theme'), themeId: z.nullable(idSchema) }),
  z.object({ kind: z.literal('saved') }),
  z.object({ kind: z.literal('page'), page: pageTextSchema }),
  /** Words that the learner has just read. With over five, each round takes the next five. */
  z.object({
    kind: z.literal('read'),
    words: z.array(newWordSchema).check(z.minLength(1), z.maxLength(100)),
    page: pageLinkSchema,
  }),
]);
export type WordSource = z.infer<typeof wordSourceSchema>;

import * as z from 'zod/mini';
import { newWordSchema } from '../word';

export const helpKindSchema = z.enum(['gist', 'simpler', 'words']);
export type HelpKind = z.infer<typeof helpKindSchema>;

/** The text was longer than one call takes, so the model saw only parts of it. */
const fromParts = z.boolean();

/** What a model has said of one text. Each field is there once it has been asked for. */
export const readingHelpSchema = z.object({
  gist: z.optional(z.object({ text: z.string(), translation: z.string(), fromParts })),
  /** It covers the text's first `until` characters, and grows by a part with each call. */
  simpler: z.optional(z.object({ paragraphs: z.array(z.string()), until: z.int() })),
  words: z.optional(z.object({ entries: z.array(newWordSchema), fromParts })),
});
export type ReadingHelp = z.infer<typeof readingHelpSchema>;

import * as z from 'zod/mini';
import { idSchema } from '../primitives';

export const MAX_QUESTION_LENGTH = 1000;
/** A thread is stored inside its correction or line, so it has to stay short. */
export const MAX_EXCHANGES = 20;

/** A sentence in the language being learnt, and what it means. */
export const exampleSchema = z.object({ text: z.string(), translation: z.string() });

export const threadAnswerSchema = z.object({
  answer: z.string(),
  examples: z.array(exampleSchema),
});
export type ThreadAnswer = z.infer<typeof threadAnswerSchema>;

const practiceSentenceSchema = z.object({
  before: z.string(),
  answer: z.string(),
  after: z.string(),
  translation: z.string(),
  outcome: z.nullable(z.enum(['right', 'wrong', 'claimed', 'skipped'])),
});
export type PracticeSentence = z.infer<typeof practiceSentenceSchema>;

export const breakdownSchema = z.object({
  words: z.array(
    z.object({ text: z.string(), lemma: z.string(), meaning: z.string(), note: z.string() }),
  ),
  structure: z.string(),
});
/** A page's sentence has no translation anywhere else. */
const keptBreakdownSchema = z.extend(breakdownSchema, { meaning: z.optional(z.string()) });
export type Breakdown = z.infer<typeof keptBreakdownSchema>;

/** What the learner has asked about a correction, a line of the tutor's or a page's sentence. */
export const threadSchema = z.object({
  exchanges: z.array(z.extend(threadAnswerSchema, { question: z.string() })),
  /** A correction has none. */
  breakdown: z.optional(keptBreakdownSchema),
  practice: z.optional(z.array(practiceSentenceSchema)),
});
export type Thread = z.infer<typeof threadSchema>;

export const EMPTY_THREAD: Thread = { exchanges: [] };

export const lineRefSchema = z.object({
  profileId: idSchema,
  conversationId: idSchema,
  messageId: idSchema,
});
export type LineRef = z.infer<typeof lineRefSchema>;

export const sentenceRefSchema = z.object({ profileId: idSchema, sentenceId: idSchema });
export type SentenceRef = z.infer<typeof sentenceRefSchema>;

export const subjectSchema = z.union([
  z.object({ profileId: idSchema, correctionId: idSchema }),
  lineRefSchema,
  sentenceRefSchema,
]);
export type Subject = z.infer<typeof subjectSchema>;

export function subjectId(subject: Subject): string {
  if ('sentenceId' in subject) return subject.sentenceId;
  return 'correctionId' in subject ? subject.correctionId : subject.messageId;
}

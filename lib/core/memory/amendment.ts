import * as z from 'zod/mini';

/** The longest that a fact or a summary may be. */
export const MAX_NOTE_LENGTH = 300;
export const noteTextSchema = z.string().check(z.trim(), z.maxLength(MAX_NOTE_LENGTH));

export const MASTERY_LEVELS = ['introduced', 'practising', 'confident', 'mastered'] as const;
const masterySchema = z.enum(MASTERY_LEVELS);
export type Mastery = z.infer<typeof masterySchema>;

export const STANDINGS = ['strength', 'steady', 'weakness'] as const;
const standingSchema = z.enum(STANDINGS);
export type Standing = z.infer<typeof standingSchema>;

const target = z.string().check(z.maxLength(200));

/** The learner's say over what was worked out. */
export const amendmentSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('set-mastery'), target, mastery: masterySchema }),
  z.object({ kind: z.literal('set-resolved'), target, resolved: z.boolean() }),
  z.object({ kind: z.literal('set-standing'), target, standing: standingSchema }),
  z.object({ kind: z.literal('forget-concept'), target }),
  z.object({ kind: z.literal('forget-subject'), target }),
  z.object({ kind: z.literal('forget-milestone'), target }),
  /** Turns down the suggestion to leave the level that is its target. */
  z.object({ kind: z.literal('keep-level'), target }),
  z.object({ kind: z.literal('forget-everything'), target: z.literal('') }),
]);
export type Amendment = z.infer<typeof amendmentSchema>;

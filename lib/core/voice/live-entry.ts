import * as z from 'zod/mini';
import { idSchema, instantSchema } from '../primitives';
import { loggedCorrectionSchema } from './live-tools';

/** Begins the id of every message that was spoken in live voice. */
export const LIVE_ID_PREFIX = 'live_';

/** Stands in the bubble of a turn that has no transcript. */
export const UNHEARD = '…';

export const utteranceSchema = z.object({ id: idSchema, at: instantSchema, text: z.string() });
export type Utterance = z.infer<typeof utteranceSchema>;

/** Something from a live call that belongs in the stored conversation. */
export const liveEntrySchema = z.discriminatedUnion('kind', [
  /** The learner spoke. The text is empty if there is no transcript, though one may yet follow. */
  z.extend(utteranceSchema, { kind: z.literal('turn') }),
  z.extend(utteranceSchema, { kind: z.literal('line') }),
  z.object({ kind: z.literal('correction'), turnId: idSchema, correction: loggedCorrectionSchema }),
  /** The tutor has dealt with a turn, whose transcript and corrections are all in. */
  z.object({ kind: z.literal('answered'), turnId: idSchema }),
  z.object({ kind: z.literal('goal'), goalId: z.string() }),
  z.object({ kind: z.literal('usage'), inputTokens: z.number(), outputTokens: z.number() }),
]);
export type LiveEntry = z.infer<typeof liveEntrySchema>;

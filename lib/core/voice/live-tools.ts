import * as z from 'zod/mini';
import { CORRECTION_TYPES, correctionTypeSchema } from '../correction';
import { MAX_MESSAGE_LENGTH } from '../message';

const phrase = z.string().check(z.trim(), z.maxLength(MAX_MESSAGE_LENGTH));
/** A correction is not lost over a field that it could have left out. */
const extra = z.catch(z.optional(phrase), undefined);

export const loggedCorrectionSchema = z.object({
  original: phrase.check(z.minLength(1)),
  corrected: phrase,
  correction_type: correctionTypeSchema,
  assistant_excerpt: extra,
  learner_excerpt: extra,
  concept: extra,
});
export type LoggedCorrection = z.infer<typeof loggedCorrectionSchema>;

const liveCallSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('log_correction'), args: loggedCorrectionSchema }),
  z.object({ name: z.literal('mark_goal'), args: z.object({ goal_id: phrase }) }),
]);
export type ToolUse = z.infer<typeof liveCallSchema>;

/** Null for an unknown tool, or for arguments that do not fit it. */
export function readToolUse(name: string, json: string): ToolUse | null {
  try {
    return liveCallSchema.parse({ name, args: JSON.parse(json) });
  } catch {
    return null;
  }
}

interface FunctionTool {
  type: 'function';
  name: ToolUse['name'];
  description: string;
  parameters: object;
}

export function liveTools(conceptIds: string[], goalIds: string[]): FunctionTool[] {
  const text = (description: string): object => ({ type: 'string', description });
  const logCorrection: FunctionTool = {
    type: 'function',
    name: 'log_correction',
    description: 'Records one mistake of the learner. Call it once for each distinct correction.',
    parameters: {
      type: 'object',
      properties: {
        original: text('The wrong word or few words, exactly as the learner said them.'),
        corrected: text('What should stand in their place.'),
        correction_type: { type: 'string', enum: CORRECTION_TYPES },
        assistant_excerpt: text('Your own words in which you gave the fix, if you did.'),
        learner_excerpt: text('The whole sentence as you heard it, with its mistakes.'),
        concept: { type: 'string', enum: conceptIds },
      },
      required: ['original', 'corrected', 'correction_type'],
    },
  };
  const markGoal: FunctionTool = {
    type: 'function',
    name: 'mark_goal',
    description: 'Ticks off a goal of the scene that the learner has just achieved.',
    parameters: {
      type: 'object',
      properties: { goal_id: { type: 'string', enum: goalIds } },
      required: ['goal_id'],
    },
  };
  return goalIds.length > 0 ? [logCorrection, markGoal] : [logCorrection];
}

import * as z from 'zod/mini';
import { conversationRefSchema as ref } from '@/lib/core/conversation';
import { idSchema } from '@/lib/core/primitives';
import { surfaceSchema } from '@/lib/core/profile';
import { MAX_DESCRIPTION_LENGTH } from '@/lib/core/scenario';
import { lineRefSchema as line } from '@/lib/core/teacher/thread';
import { nothing } from '../define';

const course = z.object({ profileId: idSchema, courseId: idSchema });

export const conversationRequests = {
  'conversation.start': {
    input: z.object({
      profileId: idSchema,
      scenarioId: idSchema,
      offline: z.optional(z.boolean()),
    }),
    output: ref,
  },
  'conversation.startFree': {
    input: z.object({ profileId: idSchema, personaId: idSchema }),
    output: ref,
  },
  'conversation.open': {
    input: z.object({
      profileId: idSchema,
      conversationId: z.nullable(idSchema),
      surface: surfaceSchema,
    }),
    output: nothing,
  },
  'conversation.finish': { input: ref, output: nothing },
  'conversation.continue': { input: ref, output: nothing },
  'conversation.useModel': { input: ref, output: nothing },
  'turn.send': {
    input: z.extend(ref, {
      turnId: idSchema,
      text: z.string(),
      spoken: z.optional(z.boolean()),
      suggested: z.optional(z.boolean()),
    }),
    output: nothing,
  },
  /** Stops waiting for the tutor. The learner's message stays, and can be tried again. */
  'turn.stop': { input: ref, output: nothing },
  'turn.tryAgain': { input: ref, output: nothing },
  'retry.skip': { input: ref, output: nothing },
  /** Passes a try that neither code nor a model could judge, on the learner's word. */
  'retry.claim': { input: ref, output: nothing },
  'draft.save': {
    input: z.extend(ref, {
      text: z.string(),
      spoken: z.boolean(),
      /** The stored texts that the sender knows of. With them, any other is merged in and not replaced. */
      known: z.optional(z.array(z.string())),
    }),
    output: nothing,
  },
  'help.suggest': {
    input: ref,
    output: z.array(z.object({ text: z.string(), translation: z.string() })),
  },
  'help.translate': { input: line, output: nothing },
  'help.reading': { input: line, output: nothing },
  'help.simpler': { input: ref, output: nothing },
  'scene.create': {
    input: z.object({
      profileId: idSchema,
      description: z.string().check(z.trim(), z.minLength(1), z.maxLength(MAX_DESCRIPTION_LENGTH)),
    }),
    output: z.object({ id: idSchema }),
  },
  'scene.delete': { input: z.object({ profileId: idSchema, sceneId: idSchema }), output: nothing },
  'course.create': {
    input: z.object({ profileId: idSchema, goal: z.string(), material: z.string() }),
    output: z.object({ id: idSchema }),
  },
  'course.play': { input: z.extend(course, { index: z.int() }), output: ref },
  'course.delete': { input: course, output: nothing },
};

import * as z from 'zod/mini';
import { failureSchema } from '@/lib/core/errors';
import type { HandlersFor } from './define';
import { ankiRequests } from './requests/anki';
import { conversationRequests } from './requests/conversation';
import { correctionRequests } from './requests/correction';
import { dataRequests } from './requests/data';
import { memoryRequests } from './requests/memory';
import { modelRequests } from './requests/model';
import { profileRequests } from './requests/profile';
import { readingRequests } from './requests/reading';
import { signInRequests } from './requests/sign-in';
import { teacherRequests } from './requests/teacher';
import { voiceRequests } from './requests/voice';
import { wordRequests } from './requests/words';
import { writingRequests } from './requests/writing';

/** Everything that a page can ask of the worker, with its input and its output. */
export const protocol = {
  ...profileRequests,
  ...conversationRequests,
  ...correctionRequests,
  ...teacherRequests,
  ...modelRequests,
  ...signInRequests,
  ...dataRequests,
  ...wordRequests,
  ...readingRequests,
  ...writingRequests,
  ...memoryRequests,
  ...voiceRequests,
  ...ankiRequests,
};

export type RequestType = keyof typeof protocol;
export type Input<Type extends RequestType> = z.input<(typeof protocol)[Type]['input']>;
export type Output<Type extends RequestType> = z.output<(typeof protocol)[Type]['output']>;
export type Handlers = HandlersFor<typeof protocol>;

export const requestSchema = z.object({
  type: z.string(),
  data: z.optional(z.unknown()),
  /** Names a port that the sender holds open for as long as it wants the answer. */
  lifeline: z.optional(z.string()),
});

export const responseSchema = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), data: z.unknown() }),
  z.object({ ok: z.literal(false), error: failureSchema }),
]);
export type Response = z.infer<typeof responseSchema>;

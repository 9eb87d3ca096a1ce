import * as z from 'zod/mini';
import { languageTagSchema } from '@/lib/core/primitives';
import { listedModelSchema, serverModelSchema, tutorChoiceSchema } from '@/lib/core/settings';
import { nothing } from '../define';

/** Empty means the key that is saved for the server, if any. No output ever holds a key. */
const apiKey = z.string().check(z.maxLength(4000));

export const modelRequests = {
  'model.list': {
    input: z.object({ provider: z.string(), baseUrl: z.string(), apiKey }),
    output: z.array(listedModelSchema),
  },
  /** Makes a real chat call, since a server may list its models and still refuse to chat. */
  'model.test': {
    input: z.object({ choice: tutorChoiceSchema, apiKey, language: languageTagSchema }),
    output: z.object({ elapsedMs: z.number() }),
  },
  'model.chooseTutor': { input: z.object({ choice: tutorChoiceSchema, apiKey }), output: nothing },
  'model.chooseVerifier': {
    input: z.object({ choice: z.nullable(serverModelSchema), apiKey }),
    output: nothing,
  },
  /** The origins that have a key saved. */
  'model.keys': { input: nothing, output: z.array(z.string()) },
  'model.forgetKey': { input: z.object({ origin: z.string() }), output: nothing },
};

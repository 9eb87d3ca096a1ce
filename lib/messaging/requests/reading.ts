import * as z from 'zod/mini';
import { pageTextSchema } from '@/lib/core/page/page-text';
import { idSchema } from '@/lib/core/primitives';
import { helpKindSchema, readingHelpSchema } from '@/lib/core/reading/help';
import { pageLinkSchema } from '@/lib/core/scenario';
import { sentenceRefSchema } from '@/lib/core/teacher/thread';
import { nothing } from '../define';

const text = z.object({ profileId: idSchema, page: pageTextSchema });

export const readingRequests = {
  'reading.open': {
    input: text,
    output: z.object({ textId: z.string(), help: readingHelpSchema }),
  },
  'reading.help': { input: z.extend(text, { kind: helpKindSchema }), output: readingHelpSchema },
  'sentence.open': {
    input: z.object({ profileId: idSchema, text: z.string(), page: pageLinkSchema }),
    output: sentenceRefSchema,
  },
  'sentence.delete': { input: sentenceRefSchema, output: nothing },
  /** Has the worker read the learner's words, ahead of a click that will need them. */
  'marks.prepare': { input: nothing, output: nothing },
  /** Send it straight from a click: keeping a site has Chrome ask for its permission. */
  'marks.keep': {
    input: z.object({
      site: z.string().check(z.regex(/^https?:\/\/[^/*]+\/\*$/)),
      keep: z.boolean(),
    }),
    output: nothing,
  },
};

import * as z from 'zod/mini';
import { conversationRefSchema } from '@/lib/core/conversation';
import { gapSchema } from '@/lib/core/page/gap';
import { pageTextSchema } from '@/lib/core/page/page-text';
import { idSchema } from '@/lib/core/primitives';
import { surfaceSchema } from '@/lib/core/profile';
import { wordSourceSchema } from '@/lib/core/quick/word-source';
import { newWordSchema, savedWordSchema } from '@/lib/core/word';
import { explanationSchema, sightingSchema } from '@/lib/core/words/explanation';
import { nothing } from '../define';

const profileId = idSchema;
const newWords = z.object({ profileId, words: z.array(newWordSchema) });

export const wordRequests = {
  'words.save': { input: newWords, output: z.array(savedWordSchema) },
  'words.import': { input: newWords, output: z.object({ added: z.number() }) },
  /** The learner's own list: a saved word gains its meaning too, and it can be undone. */
  'words.importList': {
    input: newWords,
    output: z.object({ added: z.number(), changed: z.number() }),
  },
  'words.undoImport': { input: z.object({ profileId }), output: nothing },
  'words.keepImport': { input: z.object({ profileId }), output: nothing },
  'words.edit': {
    input: z.object({ profileId, wordId: idSchema, word: newWordSchema }),
    output: savedWordSchema,
  },
  'words.delete': { input: z.object({ profileId, wordIds: z.array(idSchema) }), output: nothing },
  'words.restore': {
    input: z.object({ profileId, words: z.array(savedWordSchema) }),
    output: nothing,
  },
  'words.explain': {
    input: z.extend(sightingSchema, { profileId, save: z.boolean() }),
    output: explanationSchema,
  },
  'page.start': {
    input: z.object({ profileId, page: pageTextSchema }),
    output: conversationRefSchema,
  },
  'page.gaps': {
    input: z.object({ profileId, page: pageTextSchema, round: z.int().check(z.nonnegative()) }),
    output: z.array(gapSchema),
  },
  'quick.start': {
    input: z.object({ profileId, source: wordSourceSchema, surface: z.optional(surfaceSchema) }),
    output: conversationRefSchema,
  },
};

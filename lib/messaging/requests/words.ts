import * as z from 'zod/mini';
import { idSchema } from '@/lib/core/primitives';
import { newWordSchema, savedWordSchema } from '@/lib/core/word';
import { nothing } from '../define';

const profileId = idSchema;
const newWords = z.object({ profileId, words: z.array(newWordSchema) });

export const wordRequests = {
  'words.save': { input: newWords, output: z.array(savedWordSchema) },
  'words.import': { input: newWords, output: z.object({ added: z.number() }) },
  'words.edit': {
    input: z.object({ profileId, wordId: idSchema, word: newWordSchema }),
    output: savedWordSchema,
  },
  'words.delete': { input: z.object({ profileId, wordIds: z.array(idSchema) }), output: nothing },
};

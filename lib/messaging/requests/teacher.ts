import * as z from 'zod/mini';
import { exerciseReadingSchema } from '@/lib/core/beginner/support';
import { conversationRefSchema } from '@/lib/core/conversation';
import { MAX_MESSAGE_LENGTH } from '@/lib/core/message';
import { idSchema } from '@/lib/core/primitives';
import { attemptSchema } from '@/lib/core/review/card';
import { resultSchema } from '@/lib/core/review/result';
import {
  lineRefSchema,
  sentenceRefSchema,
  subjectSchema as subject,
} from '@/lib/core/teacher/thread';
import { nothing } from '../define';

const sentenceText = z.string().check(z.maxLength(2 * MAX_MESSAGE_LENGTH));
const sentence = z.object({ subject, index: z.int() });

/** Each answer is stored with the correction, message, sentence or conversation that it is about. */
export const teacherRequests = {
  'thread.ask': { input: z.object({ subject, question: z.string() }), output: nothing },
  'thread.breakDown': { input: z.union([lineRefSchema, sentenceRefSchema]), output: nothing },
  'practice.set': { input: z.object({ subject }), output: nothing },
  'practice.answer': {
    input: z.extend(sentence, { attempt: attemptSchema }),
    output: resultSchema,
  },
  'practice.skip': { input: sentence, output: nothing },
  /** Only cached, since an exercise is made anew each time. */
  'help.romanise': {
    input: z.object({ profileId: idSchema, shown: sentenceText, solution: sentenceText }),
    output: exerciseReadingSchema,
  },
  'help.native': { input: lineRefSchema, output: nothing },
  'conversation.debrief': { input: conversationRefSchema, output: nothing },
};

import * as z from 'zod/mini';
import { conversationRefSchema } from '@/lib/core/conversation';
import { idSchema } from '@/lib/core/primitives';
import { liveEntrySchema, utteranceSchema } from '@/lib/core/voice/live-entry';
import { voiceSettingsSchema } from '@/lib/core/voice/settings';
import { nothing } from '../define';

/** A little over two minutes of audio. */
const LONGEST_AUDIO = 8_000_000;

export const voiceRequests = {
  'voice.updateSettings': { input: z.partial(voiceSettingsSchema), output: nothing },
  'voice.transcribe': {
    /** `audio` is 16-bit mono PCM at 24 kHz, in base64. It is passed on and never stored. */
    input: z.object({ profileId: idSchema, audio: z.string().check(z.maxLength(LONGEST_AUDIO)) }),
    output: z.discriminatedUnion('outcome', [
      z.object({ outcome: z.literal('heard'), text: z.string() }),
      z.object({ outcome: z.literal('no-endpoint') }),
    ]),
  },
  'voice.startLive': {
    input: conversationRefSchema,
    /** The secret opens one kind of session for a minute; the API key stays in the worker. */
    output: z.object({
      url: z.string(),
      secret: z.string(),
      unanswered: z.nullable(utteranceSchema),
    }),
  },
  'voice.saveLive': {
    input: z.extend(conversationRefSchema, { entries: z.array(liveEntrySchema) }),
    output: nothing,
  },
};

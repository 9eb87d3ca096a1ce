import * as z from 'zod/mini';

const modelName = z.nullable(z.string().check(z.trim(), z.minLength(1), z.maxLength(200)));

export const voiceSettingsSchema = z.object({
  speed: z.enum(['normal', 'slow']),
  autoRead: z.boolean(),
  /** Reads the tutor's lines aloud, and hides their text until asked. */
  listeningMode: z.boolean(),
  /** The name of the chosen voice, by language tag. */
  voices: z.record(z.string(), z.string()),
  /**
   * The tutors with which the learner chose the browser's recognition: a server's base URL, or the
   * kind of tutor. Connecting another server so goes back to its transcription.
   */
  browserDictationWith: z.array(z.string()),
  /** Null means the default. */
  transcriptionModel: modelName,
  liveModel: modelName,
});
export type VoiceSettings = z.infer<typeof voiceSettingsSchema>;

export const DEFAULT_VOICE_SETTINGS: VoiceSettings = {
  speed: 'normal',
  autoRead: false,
  listeningMode: false,
  voices: {},
  browserDictationWith: [],
  transcriptionModel: null,
  liveModel: null,
};

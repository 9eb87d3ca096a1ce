import * as z from 'zod/mini';
import { idSchema, instantSchema, languageTagSchema, levelSchema } from './primitives';

export const correctionStyleSchema = z.enum(['show', 'guide', 'talk']);
export type CorrectionStyle = z.infer<typeof correctionStyleSchema>;

/** What the learner chooses. */
export const profileChoicesSchema = z.object({
  name: z.string().check(z.trim(), z.minLength(1), z.maxLength(60)),
  /** The bare language code, such as `es`. */
  language: languageTagSchema,
  /** The full tag, such as `es-MX`: the `lang` of all learning text. */
  variety: languageTagSchema,
  level: levelSchema,
  explanationLanguage: languageTagSchema,
  /** Null leaves the style to each persona. */
  correctionStyle: z.nullable(correctionStyleSchema),
  readingAid: z.boolean(),
  /** They began knowing nothing of the language, and get a beginner's support until they outgrow it. */
  fromZero: z.optional(z.boolean()),
  /** Whether Latin letters are turned into the language's script as they are typed. Unset, it follows `fromZero`. */
  convertsTyping: z.optional(z.boolean()),
});
export type ProfileChoices = z.infer<typeof profileChoicesSchema>;

export function startsFromZero({ fromZero, level }: ProfileChoices): boolean {
  return fromZero === true && level === 'A1';
}

/** The places that each show a conversation of their own. */
export const surfaceSchema = z.enum(['panel', 'popup']);
export type Surface = z.infer<typeof surfaceSchema>;

/** One person learning one language. */
export const profileSchema = z.extend(profileChoicesSchema, {
  id: idSchema,
  createdAt: instantSchema,
  /** Its record was lost, and these choices are guesses, which a backup's may replace. */
  isGuessed: z.optional(z.boolean()),
  /** The conversations that the panel and the popup have open. */
  panelConversationId: z.nullable(idSchema),
  popupConversationId: z.nullable(idSchema),
});
export type Profile = z.infer<typeof profileSchema>;

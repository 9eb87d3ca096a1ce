import * as z from 'zod/mini';
import { pageLinkSchema, pageMaterialSchema } from '../scenario';

/** A page's text as it was read, one paragraph a line. It has not left the browser. */
export const pageTextSchema = z.extend(pageLinkSchema, {
  text: z.string(),
  scope: pageMaterialSchema.shape.scope,
});
export type PageText = z.infer<typeof pageTextSchema>;

/** The captions of the part of a video that was just watched, with its times in seconds. */
const watchedTextSchema = z.extend(pageTextSchema, { from: z.number(), to: z.number() });
export type WatchedText = z.infer<typeof watchedTextSchema>;

/** Why a text may not be the one that the learner means. With too little text, it is a trouble. */
const PAGE_DOUBTS = [
  'little',
  'scraps',
  'frame',
  'consent',
  'locked',
  'no-captions',
  'transcript-closed',
] as const;
export type PageDoubt = (typeof PAGE_DOUBTS)[number];

const PAGE_TROUBLES = [
  ...PAGE_DOUBTS,
  'no-access',
  'browser-page',
  'web-store',
  'local-file',
  'pdf',
  'empty',
  'huge',
  'short-selection',
  'form-field',
  'unreadable',
] as const;
export type PageTrouble = (typeof PAGE_TROUBLES)[number];

export const pageReadingSchema = z.union([
  z.object({
    page: pageTextSchema,
    doubt: z.optional(z.enum(PAGE_DOUBTS)),
    watched: z.optional(watchedTextSchema),
  }),
  z.object({ trouble: z.enum(PAGE_TROUBLES) }),
]);
export type PageReading = z.infer<typeof pageReadingSchema>;

/** A selection, and the paragraph in which it stands at `start`. */
export const selectedWordsSchema = z.object({
  text: z.string(),
  paragraph: z.string(),
  start: z.number(),
  page: pageLinkSchema,
});
export type SelectedWords = z.infer<typeof selectedWordsSchema>;

/** Only a web address is kept, and never a password that it may carry. */
export function webAddress(url: string | null): string | null {
  if (url === null || !URL.canParse(url)) return null;
  const parsed = new URL(url);
  if (!['http:', 'https:'].includes(parsed.protocol)) return null;
  parsed.username = '';
  parsed.password = '';
  return parsed.href;
}

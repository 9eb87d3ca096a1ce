import * as z from 'zod/mini';
import { coded } from '@/lib/i18n/english';
import { idSchema } from '../primitives';
import { tidyAddress } from '../server-address';

export const USUAL_ANKI_ADDRESS = 'http://127.0.0.1:8765';

export const ANKI_KINDS = ['mistakes', 'words'] as const;
export type AnkiKind = (typeof ANKI_KINDS)[number];

/** One of a profile's lists that can go to Anki. */
export const ankiListSchema = z.object({ profileId: idSchema, kind: z.enum(ANKI_KINDS) });
export type AnkiList = z.infer<typeof ankiListSchema>;

export const sentCountsSchema = z.object({
  added: z.int(),
  updated: z.int(),
  suspended: z.int(),
  unchanged: z.int(),
});
export type SentCounts = z.infer<typeof sentCountsSchema>;

export function tidyAnkiAddress(typed: string): string {
  const { origin, pathname } = tidyAddress(
    typed.trim() || USUAL_ANKI_ADDRESS,
    coded('anki.notAnAddress', { address: USUAL_ANKI_ADDRESS }),
  );
  return origin + pathname.replace(/^\/$/, '');
}

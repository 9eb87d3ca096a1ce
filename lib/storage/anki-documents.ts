import * as z from 'zod/mini';
import { USUAL_ANKI_ADDRESS, type AnkiList } from '@/lib/core/anki/sending';
import { failureSchema } from '@/lib/core/errors';
import { instantSchema } from '@/lib/core/primitives';
import type { StoredDocument } from './document';
import type { Reader } from './store';

// None of this is in a backup: it describes one computer's Anki, and its notes carry their own ids.

export const ankiAddressDocument: StoredDocument<{ address: string }> = {
  key: 'anki_address',
  schema: z.object({ address: z.string() }),
};

export async function readAnkiAddress(reader: Reader): Promise<string> {
  return (await reader.get(ankiAddressDocument))?.address ?? USUAL_ANKI_ADDRESS;
}

const stateSchema = z.object({
  isInStep: z.boolean(),
  /** The last sending that worked. An old AnkiConnect does not name its profile. */
  last: z.nullable(
    z.object({ at: instantSchema, address: z.string(), ankiProfile: z.nullable(z.string()) }),
  ),
  /** Why a list that is kept in step is behind. */
  fault: z.nullable(failureSchema),
  /** The digest of each part of the list as it was sent; empty for one that is half sent. */
  parts: z.record(z.string(), z.string()),
});
export type AnkiState = z.infer<typeof stateSchema>;

export function ankiStateDocument({ profileId, kind }: AnkiList): StoredDocument<AnkiState> {
  return { key: `anki_${profileId}_${kind}`, schema: stateSchema };
}

export async function readAnkiState(reader: Reader, list: AnkiList): Promise<AnkiState> {
  const unsent = { isInStep: false, last: null, fault: null, parts: {} };
  return (await reader.get(ankiStateDocument(list))) ?? unsent;
}

/** Each note's stamp by its id. It is empty while Anki may or may not have the note. */
export type Stamps = Record<string, string>;

const sentSchema = z.object({ stamps: z.record(z.string(), z.string()) });

/** What was sent of one part of a list. */
export function ankiSentDocument(list: AnkiList, part: string): StoredDocument<{ stamps: Stamps }> {
  return { key: `anki_${list.profileId}_${list.kind}_sent_${part}`, schema: sentSchema };
}

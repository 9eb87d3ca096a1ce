import type { AnkiList } from '@/lib/core/anki/sending';
import { requireProfile } from '@/lib/engine/lookup';
import { ankiSentDocument, readAnkiState, type Stamps } from '@/lib/storage/anki-documents';
import { findItems } from '@/lib/storage/collection';
import { mayBeDamaged } from '@/lib/storage/collection-parts';
import type { AreaReader } from '@/lib/storage/store';
import { hashesOf, noteParts, sourceOf, type Note } from './notes';

export interface ChangedPart {
  name: string;
  digest: string;
  /** Of all its notes. */
  stamps: Stamps;
  toWrite: Note[];
}

export interface Changes {
  parts: ChangedPart[];
  /** The names of parts that the list no longer has. */
  gone: string[];
  /** The ids of items that were deleted or withdrawn. */
  toSuspend: string[];
  /** Whether an item of those parts was ever sent, or nearly. */
  wasSent(id: string): boolean;
}

/** What differs from what was last sent, reading only the parts that do; or else all that there is. */
export async function findChanges(
  reader: AreaReader,
  list: AnkiList,
  isAll: boolean,
): Promise<Changes> {
  const profile = await requireProfile(reader, list.profileId);
  const digests = (await readAnkiState(reader, list)).parts;
  const current = await noteParts(reader, profile, list.kind);
  const changed = current.filter(({ name, digest }) => isAll || digests[name] !== digest);
  const gone = Object.keys(digests).filter((name) => !current.some((part) => part.name === name));

  // Taken together, since an item may have moved from one part to another.
  const sent = new Map<string, string>();
  for (const name of [...changed.map((part) => part.name), ...gone]) {
    const { stamps = {} } = (await reader.get(ankiSentDocument(list, name))) ?? {};
    for (const [id, stamp] of Object.entries(stamps)) {
      // After a stop, two parts may disagree about one that moved.
      sent.set(id, (sent.get(id) ?? stamp) === stamp ? stamp : '');
    }
  }

  const parts: ChangedPart[] = [];
  const toSuspend: string[] = [];
  const missing = new Set(sent.keys());
  let areWhole = true;
  // One at a time, so that other requests are answered in between.
  for (const { name, digest, read } of changed) {
    const { notes, ids, isWhole } = await read();
    const stamps = new Map(notes.map((note) => [note.id, hashesOf(note).join(' ')]));
    const toWrite = notes.filter(({ id }) => isAll || sent.get(id) !== stamps.get(id));
    parts.push({ name, digest, stamps: Object.fromEntries(stamps), toWrite });
    toSuspend.push(...ids.filter((id) => !stamps.has(id) && (isAll || sent.has(id))));
    for (const id of ids) missing.delete(id);
    areWhole &&= isWhole;
  }

  // Only the learner's own deletion counts: not damage, nor an item that moved while this was read.
  if (missing.size > 0 && areWhole && !(await mayBeDamaged(reader, sourceOf(list)))) {
    for (const { id } of await findItems(reader, sourceOf(list), [...missing])) missing.delete(id);
    for (const id of missing) toSuspend.push(id);
  }
  return { parts, gone, toSuspend, wasSent: (id) => sent.has(id) };
}

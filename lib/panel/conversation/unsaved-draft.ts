import * as z from 'zod/mini';
import { idSchema } from '@/lib/core/primitives';

// Between a key and its save, a draft is held in `localStorage`. That needs neither the worker nor
// a later tick, so it outlives a page that closes at once, and Chrome batches its trips to the disk.

const unsavedSchema = z.object({
  profileId: idSchema,
  conversationId: idSchema,
  text: z.string(),
  spoken: z.boolean(),
  known: z.array(z.string()),
});
export type UnsavedDraft = z.infer<typeof unsavedSchema>;

export interface HeldDraft {
  draft: UnsavedDraft;
  isOwn: boolean;
  /** Does nothing if a later text is held by then. */
  release: () => void;
}

const PREFIX = 'unsaved_draft_';
/** Each page has keys of its own, so that two windows cannot overwrite each other here either. */
const OWN_PREFIX = `${PREFIX}${crypto.randomUUID()}_`;

function releaser(key: string, json: string | null): () => void {
  return () => {
    if (localStorage.getItem(key) === json) localStorage.removeItem(key);
  };
}

/** Returns what releases it. */
export function holdDraft(draft: UnsavedDraft): () => void {
  const [key, json] = [OWN_PREFIX + draft.conversationId, JSON.stringify(draft)];
  try {
    localStorage.setItem(key, json);
    return releaser(key, json);
  } catch {
    // With no room for a copy, the save that follows still keeps the text.
    return () => undefined;
  }
}

function parse(json: string | null): UnsavedDraft | undefined {
  try {
    return unsavedSchema.parse(JSON.parse(json ?? ''));
  } catch {
    return undefined;
  }
}

/** What any page has typed and not yet seen saved. */
export function heldDrafts(): HeldDraft[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => {
      const json = localStorage.getItem(key);
      const draft = parse(json);
      const isOwn = key.startsWith(OWN_PREFIX);
      return draft ? [{ draft, isOwn, release: releaser(key, json) }] : [];
    });
}

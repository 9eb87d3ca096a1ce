import type { StoredDocument } from './document';
import type { Store, Transaction } from './store';

/** In characters. A piece this size holds the lock for about a tenth of a second. */
const PIECE_SIZE = 400_000;

type Step = (transaction: Transaction) => void;

/**
 * Runs work too large for the write lock outside it, and returns its writes in pieces that are each
 * small enough for a transaction. Only for keys that no one else writes until the last has landed.
 */
export async function draftWrites(
  store: Store,
  work: (transaction: Transaction) => Promise<void>,
): Promise<Step[]> {
  const keys = new Set(await store.keys());
  const drafted = new Map<string, { stored: StoredDocument<unknown>; value: unknown } | null>();
  const write = (key: string, entry: ReturnType<typeof drafted.get>): void => {
    // In the order of their last change, so that a list's head follows its pages.
    drafted.delete(key);
    drafted.set(key, entry ?? null);
  };
  await work({
    get: async <Value>(stored: StoredDocument<Value>) =>
      drafted.has(stored.key)
        ? (drafted.get(stored.key)?.value as Value | undefined)
        : store.get(stored),
    has: async (key) => (drafted.has(key) ? drafted.get(key) !== null : keys.has(key)),
    put: (stored, value) => write(stored.key, { stored, value }),
    remove: (key) => write(key, null),
    drop: ({ key }) => write(key, null),
  });

  const pieces: Step[][] = [[]];
  let room = PIECE_SIZE;
  for (const [key, entry] of drafted) {
    if (room <= 0) [pieces[pieces.length], room] = [[], PIECE_SIZE];
    room -= entry ? JSON.stringify(entry.value).length : 0;
    pieces
      .at(-1)
      ?.push((transaction) =>
        entry ? transaction.put(entry.stored, entry.value) : transaction.remove(key),
      );
  }
  return pieces.map((steps) => (transaction) => steps.forEach((step) => step(transaction)));
}

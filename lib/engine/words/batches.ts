/** How many words one write takes, so that other saves get their turn in between. */
export const BATCH_SIZE = 500;

/** At least one batch, so that an empty request is checked like any other. */
export function batchesOf<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH_SIZE) || 1 }, (_, index) =>
    items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );
}

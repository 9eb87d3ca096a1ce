import { documentAt } from '@/lib/storage/catalog';
import { apiKeysDocument } from '@/lib/storage/model-documents';
import { setAsideDocument } from '@/lib/storage/set-aside';
import type { Ports } from './ports';

/** For a key that a page could not read. Reading it inside a transaction is what sets it aside. */
export function inspectKey(ports: Ports, key: string): Promise<void> {
  return ports.store.transact(async (transaction) => {
    const stored = documentAt(key);
    if (stored) await transaction.get(stored);
  });
}

/** Ends the report. The values stay, except API keys, which nothing may ever bring out again. */
export function dismissSetAside(ports: Ports): Promise<void> {
  return ports.store.transact(async (transaction) => {
    const { entries = [] } = (await transaction.get(setAsideDocument)) ?? {};
    for (const { key, movedTo } of entries) {
      if (key === apiKeysDocument.key) transaction.remove(movedTo);
    }
    transaction.remove(setAsideDocument.key);
  });
}

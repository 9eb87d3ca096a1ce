import { apiKeysDocument } from '@/lib/storage/model-documents';
import { setAsideDocument } from '@/lib/storage/set-aside';
import type { Ports } from '../ports';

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

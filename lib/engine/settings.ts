import { DEFAULT_SETTINGS } from '@/lib/content/default-settings';
import type { Settings } from '@/lib/core/settings';
import { settingsDocument } from '@/lib/storage/documents';
import type { Reader, Store } from '@/lib/storage/store';

export async function readSettings(reader: Reader): Promise<Settings> {
  return (await reader.get(settingsDocument)) ?? DEFAULT_SETTINGS;
}

export function changeSettings(store: Store, changes: Partial<Settings>): Promise<void> {
  return store.transact(async (transaction) => {
    transaction.put(settingsDocument, { ...(await readSettings(transaction)), ...changes });
  });
}

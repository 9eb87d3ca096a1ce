import { apiKeysDocument } from '@/lib/storage/model-documents';
import type { Reader, Transaction } from '@/lib/storage/store';

// Keys are filed by origin, so that changing an address can never send one to a different server.

export async function apiKeyFor(reader: Reader, baseUrl: string): Promise<string | null> {
  return (await reader.get(apiKeysDocument))?.byOrigin[new URL(baseUrl).origin] ?? null;
}

export async function originsWithKeys(reader: Reader): Promise<string[]> {
  return Object.keys((await reader.get(apiKeysDocument))?.byOrigin ?? {});
}

export async function saveApiKey(
  transaction: Transaction,
  baseUrl: string,
  apiKey: string,
): Promise<void> {
  const { byOrigin } = (await transaction.get(apiKeysDocument)) ?? {};
  transaction.put(apiKeysDocument, {
    byOrigin: { ...byOrigin, [new URL(baseUrl).origin]: apiKey },
  });
}

export async function forgetApiKey(transaction: Transaction, origin: string): Promise<void> {
  const { byOrigin = {} } = (await transaction.get(apiKeysDocument)) ?? {};
  const others = Object.entries(byOrigin).filter(([other]) => other !== origin);
  transaction.put(apiKeysDocument, { byOrigin: Object.fromEntries(others) });
}

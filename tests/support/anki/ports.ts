import { connectToAnki } from '@/lib/anki/connect';
import type { AnkiPorts } from '@/lib/anki/send';
import { ankiAddressDocument } from '@/lib/storage/anki-documents';
import type { Store } from '@/lib/storage/store';

/** Leads a store to a stand-in, as the worker would. */
export async function ankiPortsFor(store: Store, address: string): Promise<AnkiPorts> {
  await store.transact(async (transaction) => transaction.put(ankiAddressDocument, { address }));
  return { store, now: () => new Date(), reachAnki: async () => connectToAnki(address, null) };
}

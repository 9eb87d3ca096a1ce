import { keepInStep, sendAll } from '@/lib/anki/send';
import { tidyAnkiAddress } from '@/lib/core/anki/sending';
import type { Ports } from '@/lib/engine/ports';
import type { HandlersFor } from '@/lib/messaging/define';
import type { ankiRequests } from '@/lib/messaging/requests/anki';
import { ankiAddressDocument } from '@/lib/storage/anki-documents';
import { reviewListsInStep } from '../anki/keep-in-step';
import { withAnki } from '../anki/with-anki';
import { saveApiKey } from '../models/api-keys';

export function ankiHandlers(ports: Ports): HandlersFor<typeof ankiRequests> {
  const { store } = ports;
  return {
    'anki.connect': (typed) =>
      store.transact(async (transaction) => {
        const [address, apiKey] = [tidyAnkiAddress(typed.address), typed.apiKey.trim()];
        transaction.put(ankiAddressDocument, { address });
        if (apiKey) await saveApiKey(transaction, address, apiKey);
      }),
    'anki.send': (list) => withAnki(ports, (own) => sendAll(own, list)).finally(reviewListsInStep),
    'anki.keepInStep': ({ isInStep, ...list }) =>
      keepInStep(store, list, isInStep).then(reviewListsInStep),
  };
}

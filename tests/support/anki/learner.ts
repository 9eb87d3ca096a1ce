import { catchUp, keepInStep, sendAll } from '@/lib/anki/send';
import type { AnkiKind } from '@/lib/core/anki/sending';
import type { CorrectionRecord } from '@/lib/core/correction';
import type { SavedWord } from '@/lib/core/word';
import { readAnkiState } from '@/lib/storage/anki-documents';
import { createMemoryArea } from '@/lib/storage/area';
import { putItems, removeItems } from '@/lib/storage/collection-writes';
import { savedWords } from '@/lib/storage/saved-words';
import { createStore } from '@/lib/storage/store';
import { SAMPLE_PROFILE } from '../sample-corrections';
import { storeLearner } from '../sample-learner';
import { ankiPortsFor } from './ports';

/** A browser of its own, in which one list is kept in step with the Anki at `address`. */
export async function learnerInStep(address: string, kind: AnkiKind) {
  const area = createMemoryArea();
  const traffic = { bytes: 0 };
  const count = <Values>(values: Values) => (
    (traffic.bytes += JSON.stringify(values).length),
    values
  );
  const store = createStore({
    ...area,
    get: (keys) => area.get(keys).then(count),
    set: (values) => area.set(count(values)),
  });
  const list = { profileId: SAMPLE_PROFILE.id, kind };
  const words = savedWords(list.profileId);
  await storeLearner(store, {});
  await keepInStep(store, list, true);
  const ports = await ankiPortsFor(store, address);
  return {
    area,
    store,
    list,
    /** What storage has read and written. */
    traffic,
    sendAll: () => sendAll(ports, list),
    catchUp: () => catchUp(ports, list),
    state: () => readAnkiState(store, list),
    correct: (corrections: CorrectionRecord[]) => storeLearner(store, { corrections }),
    save: (saved: SavedWord[]) => store.transact((each) => putItems(each, words, saved)),
    remove: (gone: SavedWord[]) =>
      store.transact((each) =>
        removeItems(
          each,
          words,
          gone.map(({ id }) => id),
        ),
      ),
  };
}

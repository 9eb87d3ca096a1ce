import { useCallback } from 'react';
import { tidyAnkiAddress, type AnkiList, type SentCounts } from '@/lib/core/anki/sending';
import { readAnkiAddress, readAnkiState, type AnkiState } from '@/lib/storage/anki-documents';
import type { Reader } from '@/lib/storage/store';
import { requestHostAccess } from '../models/host-permission';
import { useStored } from '../use-stored';
import { request } from '../worker';

export interface AnkiStatus extends AnkiState {
  address: string;
}

export function useAnkiStatus({ profileId, kind }: AnkiList): AnkiStatus | undefined {
  return useStored(
    useCallback(
      async (reader: Reader) => {
        const [state, address] = await Promise.all([
          readAnkiState(reader, { profileId, kind }),
          readAnkiAddress(reader),
        ]);
        return { ...state, address };
      },
      [profileId, kind],
    ),
  );
}

/** Call it first thing in a click, since it asks for the host. */
export async function sendToAnki(
  list: AnkiList,
  typed: { address: string; apiKey: string },
  { fromNowOn }: { fromNowOn: boolean },
): Promise<SentCounts> {
  await requestHostAccess(tidyAnkiAddress(typed.address));
  await request('anki.connect', typed);
  if (fromNowOn) await request('anki.keepInStep', { ...list, isInStep: true });
  return request('anki.send', list);
}

import { useCallback } from 'react';
import { countItems, readNewest } from '@/lib/storage/collection';
import { lastImport } from '@/lib/storage/last-import';
import type { Reader } from '@/lib/storage/store';
import { useStored } from '../use-stored';

/** The import that can still be undone: when it was, and how many words it added or changed. */
export function useLastImport(profileId: string): { at: string; count: number } | undefined {
  return useStored(
    useCallback(
      async (reader: Reader) => {
        const [newest] = await readNewest(reader, lastImport(profileId), 1);
        return newest && { at: newest.at, count: await countItems(reader, lastImport(profileId)) };
      },
      [profileId],
    ),
  );
}

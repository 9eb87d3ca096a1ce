import type { RestorePlan } from '@/lib/export/backup/plan';
import { request } from '../worker';

export interface Supervision {
  /** Cancels, up to the moment of switching over. */
  signal?: AbortSignal;
  /** Hears the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Sends a plan to the worker chunk by chunk, then switches over. */
export async function carryOut(
  { chunks, ending }: RestorePlan,
  { signal, onProgress }: Supervision = {},
): Promise<void> {
  const restoreId = await request('restore.begin', null);
  try {
    for (const [done, chunk] of chunks.entries()) {
      onProgress?.(done / chunks.length);
      await request('restore.stage', { restoreId, chunk });
      signal?.throwIfAborted();
    }
    onProgress?.(1);
    await request('restore.commit', { restoreId, ending });
  } catch (error) {
    // If this fails too, the worker clears up by itself when it next starts.
    await request('restore.abandon', restoreId).catch(() => undefined);
    throw error;
  }
}

import { create } from 'zustand';
import { setAsideDocument, type SetAside } from '@/lib/storage/set-aside';
import type { Reader } from '@/lib/storage/store';
import { useStored } from '../use-stored';

export interface RestoreOutcome {
  hasAdded: boolean;
  hasErased: boolean;
  wasDamaged: boolean;
  hasSettings: boolean;
  /** The backup held something that had been forgotten here. */
  staysForgotten: boolean;
}

/** Kept here because a restore may open another profile, which replaces the screen that ran it. */
export const useJustRestored = create<RestoreOutcome | null>(() => null);

async function readSetAside(reader: Reader): Promise<SetAside[]> {
  return (await reader.get(setAsideDocument))?.entries ?? [];
}

/** The unreadable values that the learner has not dismissed yet. */
export function useSetAside(): SetAside[] {
  return useStored(readSetAside) ?? [];
}

import type { Collection, Identified } from './collection';

/** All that memory cannot work out again, and so all of it that a backup holds. */
export const MEMORY_COLLECTIONS: ((profileId: string) => Collection<Identified>)[] = [];

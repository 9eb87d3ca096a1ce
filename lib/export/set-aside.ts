import type { ReadableArea } from '@/lib/storage/area';
import { documentAt } from '@/lib/storage/catalog';
import { isRemade, ownerOf } from '@/lib/storage/damage/keys';
import { unlistedProfileIds } from '@/lib/storage/damage/missing';
import { decode } from '@/lib/storage/document';
import { formerKey } from '@/lib/storage/set-aside';
import {
  readSetAsideValues,
  setAsideKey,
  type SetAsideValues,
} from '@/lib/storage/set-aside-values';
import { createReader } from '@/lib/storage/store';

/**
 * All that was set aside, and what went out of sight with it: the pages of a newer version's list,
 * and the data of any profile that is not among `inUse`.
 */
export async function readAllSetAside(
  area: ReadableArea,
  inUse: readonly string[] = [],
): Promise<SetAsideValues> {
  const keys = await area.getKeys();
  const values = await readSetAsideValues(area, keys);
  const formerKeys = new Set(Object.keys(values).map(formerKey));
  const lost = (await unlistedProfileIds(createReader(area), keys)).filter(
    (id) => !inUse.includes(id),
  );
  const isOfLostProfile = (key: string): boolean => lost.includes(ownerOf(key) ?? '');
  const isPageOfLostHead = (key: string): boolean =>
    formerKeys.has(/^(.+)_page_\d+$/.exec(key)?.[1] ?? '');
  const candidates = keys.filter(
    (key) => !formerKey(key) && !isRemade(key) && (isOfLostProfile(key) || isPageOfLostHead(key)),
  );
  for (const [key, raw] of Object.entries(await area.get(candidates))) {
    const stored = documentAt(key);
    const isUnreadable = stored && decode(stored, raw).state === 'unreadable';
    if (raw !== null && (isOfLostProfile(key) || isUnreadable)) values[setAsideKey(key, raw)] = raw;
  }
  return values;
}

/** The text of a file with all that could not be read, exactly as it was found. */
export async function writeSetAside(area: ReadableArea): Promise<string> {
  const values = Object.entries(await readAllSetAside(area)).map(([key, value]) => [
    key,
    { schema_version: 1, value },
  ]);
  return JSON.stringify({
    format: 'aparte-set-aside',
    schema_version: 1,
    values: Object.fromEntries(values),
  });
}

import type { ReadableArea } from '../area';
import type { StoredDocument } from '../document';
import type { SetAside } from '../set-aside';
import { isRemade, numbersAfter } from './keys';
import { findPages } from './lost-pages';
import { isFields, salvage } from './salvage';

/** A value that could not be read as it is. */
export interface Damage<Value = unknown> extends Pick<SetAside, 'reason' | 'items' | 'details'> {
  stored: StoredDocument<Value>;
  /** What takes its place, if anything does. */
  kept?: Value;
  /** What is to be set aside. */
  lost: unknown;
}

/** What a value is worth by itself, as in a file. */
export function assess<Value>(
  stored: StoredDocument<Value>,
  raw: unknown,
  reason: SetAside['reason'],
): Damage<Value> {
  // Part of a derived value would pass for the whole of it.
  const isWorthSaving = reason === 'damaged' && !isRemade(stored.key);
  return { stored, reason, lost: raw, ...(isWorthSaving && salvage(stored, raw)) };
}

/** Also finds again the pages that the value named. It writes nothing, so a page may call it. */
export async function recover<Value>(
  area: ReadableArea,
  stored: StoredDocument<Value>,
  raw: unknown,
  reason: SetAside['reason'],
): Promise<Damage<Value>> {
  const damage = assess(stored, raw, reason);
  if (reason === 'newer' || isRemade(stored.key)) return damage;
  const { kept, lost } = damage;
  const hasLost = (field: string): boolean => isFields(lost) && field in lost;

  const list = stored.headOf;
  if (list && (!kept || hasLost('pages') || hasLost(list.field))) {
    const pages = await findPages(area, list);
    if (pages.length > 0) return { ...damage, kept: { [list.field]: [], ...kept, pages } as Value };
  }
  if (kept && hasLost('older')) {
    const pages = numbersAfter(`messages_of_${stored.key}_`, await area.getKeys()).at(-1) ?? 0;
    return { ...damage, kept: { ...kept, older: { pages, revision: crypto.randomUUID() } } };
  }
  return damage;
}

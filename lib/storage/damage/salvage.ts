import * as z from 'zod/mini';
import { parseStored, versionOf, type StoredDocument } from '../document';
import { sparesFor, type Fields } from './spares';

export interface Salvage<Value> {
  kept: Value;
  /** The value as it was found, with only its damaged fields and items. */
  lost: Fields;
  /** How many items were left out, and how many items or other fields lost only a detail. Neither, if unknown. */
  items?: number;
  details?: number;
}

type Path = readonly PropertyKey[];

/** Far more than the depth of any format times the remedies for a field. */
const MOST_ROUNDS = 100;

/** Top-level arrays that hold details: a page whose reference is lost is found again. */
const NOT_ITEMS = ['pages', 'goalsMet', 'browserDictationWith'];

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Fields | undefined)?.[step as string], root);
}

/**
 * All that is sound in a damaged value. Wherever the schema objects, the field is replaced by a
 * spare, left out or emptied, whichever the schema takes; failing that, the same is done to what
 * holds it, up to the nearest item of an array, which is left out. Undefined if nothing is left.
 */
export function salvage<Value>(
  stored: StoredDocument<Value>,
  raw: unknown,
): Salvage<Value> | undefined {
  if (!isFields(raw)) return undefined;
  const copy = structuredClone(raw);
  const remedies = new Map<object, Map<PropertyKey, unknown[]>>();
  /** By top-level field: where each item that is still there was found. */
  const places = new Map<string, number[]>();
  const damaged = new Map<string, Set<number> | 'whole'>();
  let items = 0;

  function note([top, index]: Path): void {
    const field = String(top);
    const [found, known = new Set<number>()] = [raw as Fields, damaged.get(field)];
    const list = found[field];
    if (typeof index !== 'number' || !Array.isArray(list) || known === 'whole') {
      return void damaged.set(field, 'whole');
    }
    if (!places.has(field)) places.set(field, [...list.keys()]);
    damaged.set(field, known.add(places.get(field)?.[index] ?? index));
  }

  /** One remedy for each issue. False when the value as a whole is beyond them. */
  function treatAll(issues: readonly z.core.$ZodIssue[]): boolean {
    const treated = new Set<string>();
    const leaving = new Map<unknown[], Set<number>>();
    function treat(path: Path, expected?: string): boolean {
      const [above, step] = [path.slice(0, -1), path.at(-1)];
      if (step === undefined) return false;
      if (treated.has(path.join('\n'))) return true;
      treated.add(path.join('\n'));
      const holder = valueAt(copy, above);
      if (Array.isArray(holder) && typeof step === 'number') {
        leaving.set(holder, (leaving.get(holder) ?? new Set<number>()).add(step));
        return true;
      }
      if (!isFields(holder)) return treat(above);
      const byField = remedies.get(holder) ?? new Map<PropertyKey, unknown[]>();
      const empty = expected === 'array' ? [[]] : expected === 'record' ? [{}] : [];
      const left = byField.get(step) ?? [
        ...(step === 'schema_version' ? [versionOf(stored)] : sparesFor(stored.key, path, holder)),
        ...[undefined, null, ...empty],
      ];
      remedies.set(holder, byField.set(step, left));
      if (left.length === 0) return treat(above);
      const remedy = left.shift();
      if (remedy === undefined) Reflect.deleteProperty(holder, step);
      else holder[String(step)] = structuredClone(remedy);
      return true;
    }

    for (const issue of issues) {
      note(issue.path);
      if (!treat(issue.path, 'expected' in issue ? issue.expected : undefined)) return false;
    }
    for (const [list, indexes] of leaving) {
      const field = Object.keys(copy).find((name) => copy[name] === list);
      for (const index of [...indexes].sort((a, b) => b - a)) {
        list.splice(index, 1);
        if (field) places.get(field)?.splice(index, 1);
      }
      if (field && !NOT_ITEMS.includes(field)) items += indexes.size;
    }
    return true;
  }

  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    try {
      const kept = parseStored(stored, copy);
      const lost: Fields = { schema_version: raw.schema_version };
      let parts = 0;
      for (const [field, at] of damaged) {
        const found = raw[field];
        lost[field] = at === 'whole' ? found : [...at].map((index) => valueAt(found, [index]));
        parts += at === 'whole' ? 1 : at.size;
      }
      // With no version to go by, fields that were passed over may have been a newer version's.
      const isUnsure = damaged.has('schema_version');
      const isEmptied = [...damaged].some(
        ([field, at]) => at === 'whole' && Array.isArray(copy[field]) && !NOT_ITEMS.includes(field),
      );
      const counts = !isEmptied && { items, details: Math.max(0, parts - items) };
      return { kept, lost: isUnsure ? raw : lost, ...counts };
    } catch (error) {
      if (!(error instanceof z.core.$ZodError) || !treatAll(error.issues)) return undefined;
    }
  }
  return undefined;
}

import { instantSchema } from '../primitives';

/** The fields that say when something happened. A course's `date`, which is rightly to come, is none. */
const TIME_FIELD = /^(at|timestamp)$|(At|_at)$/;

function timeIn(field: string, value: unknown): number | undefined {
  const isTime = typeof value === 'string' && TIME_FIELD.test(field);
  return isTime && instantSchema.safeParse(value).success ? Date.parse(value) : undefined;
}

/** Every time in a record, at any depth. */
export function timesIn(record: unknown): number[] {
  if (typeof record !== 'object' || record === null) return [];
  return Object.entries(record).flatMap(([field, value]) => timeIn(field, value) ?? timesIn(value));
}

/** A copy with the given times moved, and each `day` with the `at` beside it. */
export function redated<Value>(
  record: Value,
  moves: ReadonlyMap<number, number>,
  dayOf: (instant: string) => string,
): Value {
  if (Array.isArray(record)) return record.map((each) => redated(each, moves, dayOf)) as Value;
  if (typeof record !== 'object' || record === null) return record;
  const fields: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(record)) {
    const moved = moves.get(timeIn(field, value) ?? NaN);
    fields[field] =
      moved === undefined ? redated(value, moves, dayOf) : new Date(moved).toISOString();
  }
  const hasMoved = 'at' in record && fields.at !== record.at;
  if (hasMoved && 'day' in record) fields.day = dayOf(String(fields.at));
  return fields as Value;
}

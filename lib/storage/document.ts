import * as z from 'zod/mini';

/** Turns a value of one version into the next. */
export type Migration = (value: Record<string, unknown>) => Record<string, unknown>;

/** A storage key, with the shape of what it holds. */
export interface StoredDocument<Value> {
  key: string;
  schema: z.ZodMiniType<Value>;
  /** Oldest first. A format's version is one more than the number of its migrations. */
  migrations?: readonly Migration[];
}

export type Decoded<Value> =
  | { state: 'missing' }
  | { state: 'read'; value: Value }
  | { state: 'unreadable'; reason: 'damaged' | 'newer' };

const envelopeSchema = z.looseObject({ schema_version: z.int().check(z.positive()) });

function versionOf({ migrations = [] }: StoredDocument<unknown>): number {
  return migrations.length + 1;
}

export function encode<Value>(stored: StoredDocument<Value>, value: Value): unknown {
  return { ...value, schema_version: versionOf(stored) };
}

/** Null counts as missing: it marks a key that is about to be removed. */
export function decode<Value>(stored: StoredDocument<Value>, raw: unknown): Decoded<Value> {
  if (raw === undefined || raw === null) return { state: 'missing' };
  try {
    const envelope = envelopeSchema.parse(raw);
    if (envelope.schema_version > versionOf(stored)) {
      return { state: 'unreadable', reason: 'newer' };
    }
    const migrated = (stored.migrations ?? [])
      .slice(envelope.schema_version - 1)
      .reduce<Record<string, unknown>>((value, migrate) => migrate(value), envelope);
    return { state: 'read', value: stored.schema.parse(migrated) };
  } catch {
    return { state: 'unreadable', reason: 'damaged' };
  }
}

import * as z from 'zod/mini';
import type { Collection, Identified } from './collection';
import type { Reader, Transaction } from './store';

/** Turns a value of one version into the next. */
export type Migration = (value: Record<string, unknown>) => Record<string, unknown>;

/** How a value that grows is kept under several keys. Its readers and writers see it whole. */
export interface Spread<Value> {
  read(reader: Reader): Promise<Value | undefined>;
  /** With no value, removes it. */
  write(transaction: Transaction, value: Value | undefined): Promise<void>;
}

/** A storage key, with the shape of what it holds. */
export interface StoredDocument<Value> {
  key: string;
  schema: z.ZodMiniType<Value>;
  /** Oldest first. A format's version is one more than the number of its migrations. */
  migrations?: readonly Migration[];
  spread?: Spread<Value>;
  /** The list whose head this is. */
  headOf?: Collection<Identified>;
}

export type Decoded<Value> =
  | { state: 'missing' }
  | { state: 'read'; value: Value }
  | { state: 'unreadable'; reason: 'damaged' | 'newer' };

const envelopeSchema = z.looseObject({ schema_version: z.int().check(z.positive()) });

export function versionOf({ migrations = [] }: StoredDocument<unknown>): number {
  return migrations.length + 1;
}

export function encode<Value>(stored: StoredDocument<Value>, value: Value): unknown {
  return { ...value, schema_version: versionOf(stored) };
}

/** Brings a value that is not newer up to date, and checks it. Throws where it is damaged. */
export function parseStored<Value>(stored: StoredDocument<Value>, raw: unknown): Value {
  const envelope = envelopeSchema.parse(raw);
  const migrated = (stored.migrations ?? [])
    .slice(envelope.schema_version - 1)
    .reduce<Record<string, unknown>>((value, migrate) => migrate(value), envelope);
  return stored.schema.parse(migrated);
}

/** Null counts as missing: it marks a key that is about to be removed. */
export function decode<Value>(stored: StoredDocument<Value>, raw: unknown): Decoded<Value> {
  if (raw === undefined || raw === null) return { state: 'missing' };
  const { schema_version: version } = raw as { schema_version?: unknown };
  if (typeof version === 'number' && version > versionOf(stored)) {
    return { state: 'unreadable', reason: 'newer' };
  }
  try {
    return { state: 'read', value: parseStored(stored, raw) };
  } catch {
    return { state: 'unreadable', reason: 'damaged' };
  }
}

/** The value that a change of its key announces, reading only such parts as the change does not hold. */
export function readChanged<Value>(
  reader: Reader,
  stored: StoredDocument<Value>,
  raw: unknown,
): Promise<Value | undefined> {
  const knowing: Reader = {
    async get(part) {
      if (part.key !== stored.key) return reader.get(part);
      const decoded = decode(part, raw);
      if (decoded.state === 'unreadable') return reader.get(part);
      return decoded.state === 'read' ? decoded.value : undefined;
    },
  };
  return stored.spread?.read(knowing) ?? knowing.get(stored);
}

import * as z from 'zod/mini';
import { hashOf } from '@/lib/core/text/hash';
import type { ReadableArea } from './area';
import { apiKeysDocument } from './model-documents';
import { formerKey } from './set-aside';
import type { Transaction } from './store';

const keptSchema = z.object({ value: z.optional(z.unknown()) });

/** Named by its content, so that the same damage is kept once, however often it is met. */
export function setAsideKey(key: string, value: unknown): string {
  const digest = hashOf(JSON.stringify(value ?? null)).toString(16);
  return `set_aside_${key}_${digest.padStart(8, '0')}`;
}

/** The values that were found under one key or another, by their set-aside keys. */
export type SetAsideValues = Record<string, unknown>;

function putSetAside(transaction: Transaction, movedTo: string, value: unknown): void {
  transaction.put({ key: movedTo, schema: keptSchema }, { value });
}

/** Returns the key that holds it. */
export function keepAside(transaction: Transaction, key: string, value: unknown): string {
  const movedTo = setAsideKey(key, value);
  putSetAside(transaction, movedTo, value);
  return movedTo;
}

/** Whether it is a set-aside key that may leave this browser: any but one that held API keys. */
export function isExportable(key: string): boolean {
  return formerKey(key) !== undefined && !key.includes(`_${apiKeysDocument.key}_`);
}

/** Adds those of a backup's that are not here. A file can write no other key this way. */
export async function restoreSetAside(
  transaction: Transaction,
  values: SetAsideValues,
): Promise<void> {
  await Promise.all(
    Object.entries(values).map(async ([key, value]) => {
      if (isExportable(key) && !(await transaction.has(key))) putSetAside(transaction, key, value);
    }),
  );
}

export async function readSetAsideValues(
  area: ReadableArea,
  keys: readonly string[],
): Promise<SetAsideValues> {
  const found = Object.entries(await area.get(keys.filter(isExportable)));
  return Object.fromEntries(
    found
      .filter(([, raw]) => raw !== null)
      .map(([key, raw]) => [key, keptSchema.safeParse(raw).data?.value ?? raw]),
  );
}

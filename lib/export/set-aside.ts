import * as z from 'zod/mini';
import type { StorageArea } from '@/lib/storage/area';
import { apiKeysDocument } from '@/lib/storage/model-documents';
import { formerKey } from '@/lib/storage/set-aside';

const headSchema = z.object({ pages: z.array(z.object({ number: z.number() })) });

/** The keys of the set-aside values that may be exported: all but those that held API keys. */
export function exportableKeys(keys: readonly string[]): string[] {
  return keys.filter((key) => ![undefined, apiKeysDocument.key].includes(formerKey(key)));
}

/** Pages under a head's key that the head does not name: a set-aside head named them. */
async function orphanedPages(area: StorageArea, keys: string[], head: string): Promise<string[]> {
  const { pages = [] } = headSchema.safeParse((await area.get([head]))[head]).data ?? {};
  const named = new Set(pages.map(({ number }) => `${head}_page_${number}`));
  return keys.filter((key) => key.startsWith(`${head}_page_`) && !named.has(key));
}

/** The text of a file with every value that could not be read, exactly as it was found. */
export async function writeSetAside(area: StorageArea): Promise<string> {
  const keys = await area.getKeys();
  const moved = exportableKeys(keys);
  const pages = await Promise.all(
    moved.map((key) => orphanedPages(area, keys, formerKey(key) ?? key)),
  );
  const values = await area.get([...new Set([...moved, ...pages.flat()])]);
  return JSON.stringify({ format: 'aparte-set-aside', schema_version: 1, values });
}

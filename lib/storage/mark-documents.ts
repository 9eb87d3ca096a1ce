import * as z from 'zod/mini';
import type { KeptLines } from './collection-summary';
import type { StoredDocument } from './document';

export const MARK_SOURCES = ['words', 'due', 'mistakes', 'used'] as const;
export type MarkSource = (typeof MARK_SOURCES)[number];

const linesSchema = z.object({ lines: z.record(z.string(), z.string()) });

/** What marking needs of one source, in a form that is quick to read. */
export function markLines(
  profileId: string,
  source: MarkSource,
): StoredDocument<{ lines: KeptLines }> {
  return { key: `derived_marks_${profileId}_${source}`, schema: linesSchema };
}

/** The sites on which marking starts by itself, as match patterns. */
export const markedSitesDocument: StoredDocument<{ sites: string[] }> = {
  key: 'marked_sites',
  schema: z.object({ sites: z.array(z.string()) }),
};

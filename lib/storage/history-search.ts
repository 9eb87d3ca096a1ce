import type { CorrectionRecord, CorrectionType, Verdict } from '@/lib/core/correction';
import { foldForSearch } from '@/lib/core/text/fold';
import {
  correctionHistory,
  indexEntryOf,
  indexLine,
  parseIndexLine,
  type IndexEntry,
} from './correction-history';
import { readNeighbours } from './paging/neighbours';
import { indexDocument, readHead, readPage, type PageRef } from './paging/pages';
import type { Reader } from './store';

/** An empty value leaves a field open. */
export interface HistoryFilter {
  text: string;
  type: CorrectionType | '';
  verdict: Verdict | 'unchecked' | 'disputed' | '';
  concept: string;
  source: 'conversation' | 'writing' | '';
  /** Days of the local calendar, as `2026-12-25`. Both are included. */
  from: string;
  to: string;
}

export const NO_FILTER: HistoryFilter = {
  text: '',
  type: '',
  verdict: '',
  concept: '',
  source: '',
  from: '',
  to: '',
};

export function isFiltered(filter: HistoryFilter): boolean {
  return Object.values(filter).some((value) => value.trim() !== '');
}

/** By id, the names under which concepts are shown. They change with the interface, so no index has them. */
export type ConceptNames = Record<string, string>;

function foldNames(names: ConceptNames): Map<string, string> {
  return new Map(Object.entries(names).map(([id, name]) => [id, foldForSearch(name)]));
}

export interface HistoryResult {
  /** The newest matches, newest first. */
  records: CorrectionRecord[];
  /** Every record that shares a message with one of them, whether or not it matches. */
  neighbours: CorrectionRecord[];
  matching: number;
  total: number;
}

/** A time with no zone is read as local. */
function instantOn(day: string, time: string): string | null {
  return new Date(`${day}T${time}`).toJSON();
}

function matcherFor(
  filter: HistoryFilter,
  names: Map<string, string>,
): (entry: IndexEntry) => boolean {
  const terms = foldForSearch(filter.text).split(' ');
  const from = instantOn(filter.from, '00:00:00.000');
  const to = instantOn(filter.to, '23:59:59.999');
  const hasVerdict = ({ verdict, feedback }: IndexEntry): boolean =>
    filter.verdict === 'disputed'
      ? feedback === 'disagree'
      : filter.verdict === (verdict || 'unchecked');
  return (entry) =>
    (filter.type === '' || entry.type === filter.type) &&
    (filter.verdict === '' || hasVerdict(entry)) &&
    (filter.concept === '' || entry.concept === filter.concept) &&
    (filter.source === '' || filter.source === (entry.source || 'conversation')) &&
    (from === null || entry.timestamp >= from) &&
    (to === null || entry.timestamp <= to) &&
    terms.every((term) => entry.words.includes(term) || names.get(entry.concept)?.includes(term));
}

/** Finds the ids in a page's index. Only lines with the most telling word are worth parsing. */
function scannerFor(
  filter: HistoryFilter,
  names: Map<string, string>,
): (lines: string) => Set<string> {
  const matches = matcherFor(filter, names);
  const [clue = ''] = [...foldForSearch(filter.text).split(' '), filter.type, filter.concept].sort(
    (a, b) => b.length - a.length,
  );
  const named = [...names].filter(([, name]) => name.includes(clue)).map(([id]) => `\t${id}\t`);
  const hasClue = (text: string): boolean =>
    text.includes(clue) || named.some((id) => text.includes(id));
  return (lines) => {
    const likely = hasClue(lines) ? lines.split('\n').filter(hasClue) : [];
    return new Set(
      likely
        .map(parseIndexLine)
        .filter(matches)
        .map(({ id }) => id),
    );
  };
}

export function applyFilter(
  records: CorrectionRecord[],
  filter: HistoryFilter,
  names: ConceptNames = {},
): CorrectionRecord[] {
  if (!isFiltered(filter)) return records;
  const matches = matcherFor(filter, foldNames(names));
  return records.filter((record) => matches(indexEntryOf(record)));
}

export interface HistorySearch {
  /** Reads the index ahead of a search that is likely to come. */
  prepare(reader: Reader): Promise<void>;
  find(reader: Reader, filter: HistoryFilter, limit: number): Promise<HistoryResult>;
}

/** Searches the index lines, which it keeps, and reads only the pages that hold what it returns. */
export function createHistorySearch(profileId: string, names: ConceptNames = {}): HistorySearch {
  const history = correctionHistory(profileId);
  const indexes = new Map<number, { digest: string; lines: Promise<string> }>();

  async function readIndex(reader: Reader, page: PageRef): Promise<string> {
    const index = await reader.get(indexDocument(history, page.number));
    if (index) return index.lines;
    return (await readPage(reader, history, page)).map(indexLine).join('\n');
  }

  function indexOf(reader: Reader, page: PageRef): Promise<string> {
    const known = indexes.get(page.number);
    if (known?.digest === page.digest) return known.lines;
    const lines = readIndex(reader, page);
    indexes.set(page.number, { digest: page.digest, lines });
    lines.catch(() => indexes.delete(page.number));
    return lines;
  }

  return {
    async prepare(reader) {
      await Promise.all(
        (await readHead(reader, history)).pages.map((page) => indexOf(reader, page)),
      );
    },

    async find(reader, filter, limit) {
      const { items, pages } = await readHead(reader, history);
      const filtered = isFiltered(filter);
      const scan = scannerFor(filter, foldNames(names));
      const found = await Promise.all(
        pages.toReversed().map(async (page) => {
          if (!filtered) return { page, count: page.count, holds: (): boolean => true };
          const ids = scan(await indexOf(reader, page));
          return { page, count: ids.size, holds: (id: string): boolean => ids.has(id) };
        }),
      );

      const inHead = applyFilter(items, filter, names);
      let matching = inHead.length;
      const read = new Map([[pages.length, items]]);
      const reads = found.map(async ({ page, count, holds }) => {
        const isNeeded = count > 0 && matching < limit;
        matching += count;
        if (!isNeeded) return [];
        const all = await readPage(reader, history, page);
        read.set(pages.indexOf(page), all);
        const held = all.filter(({ id }) => holds(id));
        // A page that was set aside is still counted by its head.
        matching -= count - held.length;
        return held;
      });
      const newestFirst = [inHead, ...(await Promise.all(reads))].flatMap((held) =>
        held.toReversed(),
      );
      // By id, since a record may move from the head to a page between two reads.
      const records = [...new Map(newestFirst.map((record) => [record.id, record])).values()].slice(
        0,
        limit,
      );
      return {
        records,
        neighbours: await readNeighbours(reader, history, { pages, read }, records),
        matching,
        total: filtered ? pages.reduce((sum, page) => sum + page.count, items.length) : matching,
      };
    },
  };
}

import type { ReadableArea } from '../area';
import type { Collection, Identified } from '../collection';
import { decode } from '../document';
import type { LoadedPage } from '../paging/adopt-pages';
import { describePage } from '../paging/page-writes';
import { pageDocument, type PageRef } from '../paging/pages';
import { stagingDocument } from '../paging/staging-document';
import { numbersAfter, ownerOf } from './keys';
import { salvage } from './salvage';

/** The numbers of a list's pages by its keys, less those of a restore that has not committed. */
export async function pageNumbers(
  area: ReadableArea,
  list: Collection<Identified>,
  keys: Iterable<string>,
): Promise<number[]> {
  const numbers = numbersAfter(`${list.key}_page_`, keys);
  if (numbers.length === 0) return [];
  const { key } = stagingDocument;
  const staging = decode(stagingDocument, (await area.get([key]))[key]);
  const staged = (staging.state === 'read' ? staging.value.pages : [])
    .filter((each) => each.list === list.field && each.profileId === ownerOf(list.key))
    .map(({ page }) => page.number);
  return numbers.filter((number) => !staged.includes(number));
}

/** Oldest first. A damaged page has its sound items, and one from a newer version is left alone. */
export async function loadPages(
  area: ReadableArea,
  list: Collection<Identified>,
  numbers: number[],
): Promise<LoadedPage<Identified>[]> {
  const raws = await area.get(numbers.map((number) => pageDocument(list, number).key));
  const pages = numbers.flatMap((number) => {
    const stored = pageDocument(list, number);
    const decoded = decode(stored, raws[stored.key]);
    if (decoded.state === 'missing') return [];
    if (decoded.state === 'unreadable' && decoded.reason === 'newer') return [];
    const page = decoded.state === 'read' ? decoded.value : salvage(stored, raws[stored.key])?.kept;
    const items = (page?.[list.field] ?? []) as Identified[];
    return [{ ref: describePage(number, items), items }];
  });
  const age = ({ items: [first] }: LoadedPage<Identified>): string =>
    first ? list.createdAt(first) : '';
  return pages.sort((a, b) => (age(a) < age(b) ? -1 : Number(age(a) > age(b))));
}

/** What a head that has lost its references should name. */
export async function findPages(
  area: ReadableArea,
  list: Collection<Identified>,
): Promise<PageRef[]> {
  const numbers = await pageNumbers(area, list, await area.getKeys());
  return (await loadPages(area, list, numbers)).map(({ ref }) => ref);
}

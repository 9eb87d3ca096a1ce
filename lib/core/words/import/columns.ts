import {
  areArticles,
  areTwins,
  holdsShare,
  readContents,
  shareOf,
  type Contents,
} from './column-contents';
import type { Heading } from './headings';
import type { LanguageClues } from './language-clues';
import { swapSides, type Layout, type Role } from './roles';
import { widthOf } from './rows';

export interface ColumnEvidence {
  rows: string[][];
  /** From a row of headings, or from Anki's own lines. */
  headings: (Heading | null)[];
  hasHeadingRow: boolean;
  /** Whether the word comes before its meaning, where the rows name their two languages. */
  isWordFirst?: boolean;
}

/** What it counts for that a word usually comes before its meaning, and the two before the rest. */
const WORD_FIRST = 0.25;
const EARLY = 0.12;
/** How far the contents must disagree with "Front" and "Back" to overrule them. */
const CLEARLY_REVERSED = 0.7;
const MOST_COLUMNS = 60;

/** The wrong language rules a column out, but of two in the right one the earlier should win. */
const suits = (side: number): number => (side < 0 ? side : side / 5);

/** A few words may be spelt like the other language by chance. */
const doubt = (column?: Contents): number => 0.7 / (column?.cells.length || 1);

function countColumns({ rows, headings, hasHeadingRow }: ColumnEvidence): number {
  const widths = rows.map((cells) => widthOf({ cells })).sort((a, b) => b - a);
  const lengths = rows.map((cells) => cells.length).sort((a, b) => b - a);
  // A column that few rows reach, even with an empty cell, is more likely an unquoted comma.
  const usual = Math.min(widths[0] ?? 0, lengths[Math.floor(rows.length / 3)] ?? 0);
  return Math.min(MOST_COLUMNS, Math.max(headings.length, hasHeadingRow ? 1 : Math.max(2, usual)));
}

/** The columns that say which language a row is in. A list may also teach the names of languages. */
export function languageColumns(evidence: ColumnEvidence, clues: LanguageClues): number[] {
  const { rows, headings } = evidence;
  const all = Array.from({ length: countColumns(evidence) }, (_, at) => at);
  const named = all.filter((at) => {
    if (headings[at]) return headings[at].role === 'language';
    const cells = rows.flatMap((row) => row[at] || []);
    if (areArticles(cells, clues) && !cells.includes(clues.own)) return false;
    // Some names are not known, nor is "Detect language".
    const enough = new Set(cells).size < cells.length ? 0.5 : 0.8;
    return (
      cells.length >= rows.length * 0.8 && shareOf(cells, (cell) => clues.named(cell)) >= enough
    );
  });
  const isRepeated = (at: number): boolean =>
    new Set(rows.map((row) => row[at])).size <= rows.length / 2;
  if (all.length - named.length < (named.every(isRepeated) ? 1 : 2)) return [];
  const [only] = named;
  if (named.length !== 1 || only === undefined) return named.slice(0, 2);
  // Alone, it may give the language of the meanings.
  const has = (code: string): number =>
    shareOf(rows, (row) => clues.named(row[only] ?? '') === code);
  return has(clues.learning) === 0 && has(clues.own) > 0.5 ? [] : named;
}

function bestOf<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  return items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]
    ?.item;
}

/** Gives the word and the meaning to the two columns that suit them best, unless they have one. */
function choosePair(
  layout: Layout,
  columns: Contents[],
  free: Contents[],
  isWordFirst?: boolean,
): void {
  const isExample = new Set(
    free.filter(
      (outer) => outer.sentences > 0.3 && columns.some((inner) => holdsShare(outer, inner) > 0.5),
    ),
  );
  // With only two columns, look-alikes are a word and its meaning.
  const isSecondForm = new Set(
    free.filter(
      (column, place) =>
        free.length > 2 &&
        free
          .slice(0, place)
          .some((earlier) => !isExample.has(earlier) && areTwins(earlier, column)),
    ),
  );
  const fitness = (column: Contents): number =>
    column.filled * 0.6 -
    column.repeats * 1.5 -
    // Beside an example, another sentence is most likely its translation.
    column.sentences * (isExample.size > 0 ? 1.2 : 0) -
    Math.min(6, free.indexOf(column)) * EARLY -
    (isExample.has(column) ? 1.5 : 0);
  const asWord = (column: Contents): number =>
    fitness(column) +
    suits(column.side) -
    column.sentences -
    column.readings * 0.6 +
    (column.kind === 'cloze' ? 1 : 0) -
    (isSecondForm.has(column) ? 0.6 : 0);
  const asMeaning = (column: Contents): number =>
    fitness(column) +
    suits(-column.side) -
    (isSecondForm.has(column) ? 0.3 : 0) -
    column.readings * 2 +
    column.plainness * 0.8;

  // A capital that the word lacks suggests the title of where it was met.
  const asTitle = (one: Contents, other: Contents): number =>
    free.length > 3 ? Math.max(0, other.capitals - one.capitals) * 0.5 : 0;

  const given = (role: Role): Contents | undefined => columns[layout.indexOf(role)];
  const [word, meaning] = [given('word') ?? given('lemma'), given('meaning')];
  const pairs = (word ? [word] : free).flatMap((one) =>
    (meaning ? [meaning] : free)
      .filter((other) => other !== one)
      .map((other) => [one, other] as const),
  );
  const order = isWordFirst === undefined ? WORD_FIRST + doubt(free[0]) : isWordFirst ? 9 : -9;
  const [first = word ?? free[0], second] =
    bestOf(
      pairs,
      ([one, other]) =>
        asWord(one) +
        asMeaning(other) -
        asTitle(one, other) +
        (free[0] === one && free[1] === other ? doubt(one) / 2 : 0) +
        (one.at < other.at ? order : 0),
    ) ?? [];
  if (first) layout[first.at] ??= 'word';
  const isMeaning = second && !(isExample.has(second) && second.side > 0) && second.readings < 0.7;
  if (isMeaning) layout[second.at] = 'meaning';
}

/** Of the columns left over: an example, the dictionary form of the word in it, and a note. */
function chooseExtras(layout: Layout, columns: Contents[], free: Contents[]): void {
  const word = columns[layout.indexOf('word')];
  const left = (): Contents[] => free.filter(({ at }) => !layout[at]);
  if (!word) return;
  const examples = left().filter(
    (column) => column.sentences > 0.5 || (column.sentences > 0 && holdsShare(column, word) > 0.5),
  );
  const sentence = bestOf(
    examples,
    (column) => holdsShare(column, word) + column.side - column.repeats,
  );
  if (sentence && !layout.includes('sentence')) {
    layout[sentence.at] = 'sentence';
    const twin = left().find((column) => column.sentences < 0.5 && areTwins(column, word));
    const lead = twin ? holdsShare(sentence, word, false) - holdsShare(sentence, twin, false) : 0;
    if (twin && lead > 0) layout[twin.at] = 'lemma';
    if (twin && lead < 0) [layout[twin.at], layout[word.at]] = ['word', 'lemma'];
  }
}

/** Each column's role: by its heading where that is known, and otherwise by what is in it. */
export function guessLayout(
  evidence: ColumnEvidence,
  languages: number[],
  clues: LanguageClues,
): Layout {
  const { rows, headings, hasHeadingRow, isWordFirst } = evidence;
  const columns = Array.from({ length: countColumns(evidence) }, (_, at) =>
    readContents(rows, at, clues),
  );
  const layout: Layout = columns.map(({ at }) => (languages.includes(at) ? 'language' : null));
  const undecided = columns.filter(({ at }) => !layout[at] && !headings[at]);

  const hasOwnLanguage = headings.some(
    (heading) => heading?.byLanguage && heading.role === 'meaning',
  );
  for (const column of columns) {
    const { role = 'unused', byLanguage } = headings[column.at] ?? {};
    if (role === 'unused' || role === 'language') continue;
    const isSecond = layout.includes(role) && role !== 'meaning' && role !== 'note';
    // Beside "English", a "Definition" in the language being learnt is no second meaning.
    const isGloss = role === 'meaning' && !byLanguage && hasOwnLanguage && column.side > 0.3;
    if (isSecond && role === 'word') undecided.push(column);
    else if (!isSecond && !isGloss) layout[column.at] = role;
  }

  const texts = undecided.filter(({ kind }) => kind === 'text' || kind === 'cloze');
  const lacking = Number(!layout.includes('word')) + Number(!layout.includes('meaning'));
  const free =
    texts.length >= lacking
      ? texts
      : undecided.filter(
          ({ kind }) =>
            kind !== 'data' && kind !== 'address' && (kind !== 'grammar' || columns.length === 2),
        );
  const [word, meaning] = [columns[layout.indexOf('word')], columns[layout.indexOf('meaning')]];
  choosePair(layout, columns, free, isWordFirst);
  chooseExtras(layout, columns, free);

  for (const column of undecided.filter(({ at }) => !layout[at])) {
    const isRemark = column.kind === 'text' && column.sentences < 0.5 && column.repeats < 0.5;
    const isNote =
      column.kind === 'grammar' ||
      column.readings > 0.5 ||
      (isRemark && !hasHeadingRow && columns.length < 6);
    if (column.kind === 'address' && !hasHeadingRow && !layout.includes('pageUrl'))
      layout[column.at] = 'pageUrl';
    else if (isNote && !layout.includes('note')) layout[column.at] = 'note';
    else if (columns.length === 2 && column.filled === 0) layout[column.at] = 'meaning';
  }

  if (
    !word ||
    !meaning ||
    headings.some((heading) => heading?.byLanguage || heading?.role === 'lemma')
  )
    return layout;
  const isReversed =
    isWordFirst === undefined
      ? meaning.side - word.side > CLEARLY_REVERSED + doubt(word)
      : isWordFirst !== word.at < meaning.at;
  return isReversed ? swapSides(layout) : layout;
}

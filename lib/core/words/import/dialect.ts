import { withoutMarkdown } from './markup';

/** How a list is cut into rows and cells. `width` is how many cells most rows have. */
export type Dialect =
  | { kind: 'table'; delimiter: string; width: number; isTight: boolean }
  | { kind: 'typed'; gap: RegExp; width: number }
  | { kind: 'cards'; between: RegExp; gap: RegExp };

const DELIMITERS = ['\t', ';', ',', '|'];
const ANKI_SEPARATORS: Record<string, string> = {
  tab: '\t',
  semicolon: ';',
  comma: ',',
  pipe: '|',
  colon: ':',
  space: ' ',
};
/** How people and note-taking programs part a word from its meaning. */
const TYPED_GAP = /\s-+\s|<?[-=]>|:{2,3}|>>|<>|[–—→⇒↔：＝=\t]|:\s|(?<=\S)-\s|\s{2}|\u3000/;
/** Tried only when few lines have any other: a change of script, a slash, a bracket, a bare sign. */
const FAINT_GAPS = [
  /(?<=[^\P{L}\p{sc=Latin}]\p{M}?) (?=\p{sc=Latin})|(?<=\p{sc=Latin}) (?=[^\P{L}\p{sc=Latin}])/u,
  /\s\/\s/,
  /\s\((?=[^()]{4,}\)$)/,
  /:/,
  /[，、]/,
];
export const BULLET =
  /^\s*(?:(?:[-*+•·◦▪>]|\d{1,6}[.)])\s+(?:\[[ xX]\]\s+)?|[\d０-９]{1,6}[．）]\s*)/;
/** What Quizlet offers between cards, and what people type into its "Custom" box. */
const BETWEEN_CARDS = [/;;+|\|\|+|##+|@@+|~~+|\\n/, /;/, /\|/, /,/];
const INSIDE_CARD = [/\t/, /\s[-–=]\s|=|::?/, /\|/, /,/];
const HEAD_LENGTH = 30_000;

/** Long runs of spaces mean nothing more than short ones, and would slow every pattern down. */
export const withShortGaps = (text: string): string => text.replace(/ {5,}/g, '    ');

export function holdsSeparator(text: string): boolean {
  return /[\t;|]/.test(text) || /\S( - | = | – )\S/.test(text);
}

export function commonest<Value>(values: Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Cuts at the first gap, and then only at the same sign again, into at most `most` cells. */
export function splitTyped(line: string, gap: RegExp, most: number): string[] {
  const marked = line.replace(BULLET, '').trim();
  const entry = withoutMarkdown(marked);
  const found = gap.exec(entry);
  if (!found) return /^\*\*([^*]+)\*\*\s+(\S.*)/.exec(marked)?.slice(1) ?? [entry];
  const [sign] = found;
  const rest = entry.slice(found.index + sign.length).replace(/^\s*(?:[-–—=:→]\s+)?/, '');
  const parts = sign === ' (' ? [rest.slice(0, -1)] : sign === ' ' ? [rest] : rest.split(sign);
  const filled = parts.filter((part) => part.trim() !== '');
  const last = filled.splice(most - 2).join(sign);
  return [entry.slice(0, found.index), ...filled, last];
}

/** Many cards on one line, each with a gap inside it. */
function asCards(head: string, lineCount: number): Dialect | undefined {
  for (const between of BETWEEN_CARDS) {
    const cards = head.split(between).filter((card) => card.trim() !== '');
    for (const gap of INSIDE_CARD.filter(({ source }) => source !== between.source)) {
      const whole = cards.filter((card) => gap.test(card.trim())).length;
      // "bueno, vale;well, okay" is one card.
      const fewest = lineCount > 1 ? 2 * lineCount + 1 : gap.test(',') ? 3 : 2;
      const isCut = whole >= fewest && whole >= cards.length * 0.7 && gap.test(cards[0] ?? '');
      if (isCut) return { kind: 'cards', between, gap };
    }
  }
  return undefined;
}

function asTable(lines: string[], delimiter: string): Dialect {
  const rows = lines.map((line) => line.split(delimiter)).filter((cells) => cells.length > 1);
  const tight = rows.map((cells) => cells.filter((cell) => !cell.startsWith(' ')).length);
  const isTight = tight.filter((count) => count > 1).length > rows.length * 0.8;
  return { kind: 'table', delimiter, isTight, width: commonest(tight) ?? 2 };
}

function asTyped(lines: string[], gap: RegExp): Dialect {
  const widths = lines.map((line) => splitTyped(line, gap, 9).filter(Boolean).length);
  return { kind: 'typed', gap, width: commonest(widths.filter((width) => width > 1)) ?? 2 };
}

/** The separator that most lines have; among equals, the one that comes first in them. */
export function findDialect(text: string): Dialect {
  const head = withShortGaps(text.slice(0, HEAD_LENGTH));
  const all = head
    .replace(/"[^"]*"/g, 'quoted')
    .replace(/&#?\w+;|<\w[^<>]*>|\{\{c\d[^{}]*\}\}|\[sound:/g, 'markup')
    .split(/[\r\n\u2028\u2029]/)
    .filter((line) => line.trim() !== '' && !/^\s*(#|\/\/)/.test(line));
  const bulleted = all.filter((line) => BULLET.test(line) && !/^\s\s/.test(line));
  // Among notes or a chatbot's remarks, the list is what has bullets.
  const listed = bulleted.length > 1 && bulleted.length >= all.length / 4 ? bulleted : all;
  const lines = listed.map((line) => line.replace(BULLET, '').replace(/^ +| +$/g, ''));

  const declared = /^\ufeff?"?(?:sep=|#separator:)([a-z]+|.)/im.exec(head.slice(0, 500))?.[1];
  if (declared) return asTable([], ANKI_SEPARATORS[declared.toLowerCase()] ?? declared);
  const cards = head.trimStart().startsWith('"') ? undefined : asCards(all.join('\n'), all.length);
  if (cards) return cards;

  const [best] = [...DELIMITERS, null]
    .map((delimiter) => {
      const places = lines
        .map((line) => {
          if (delimiter) return line.indexOf(delimiter);
          // A typed gap is as good as none in a row of a table.
          if (/^\||\t/.test(line)) return -1;
          const place = withoutMarkdown(line).search(TYPED_GAP);
          return place < 0 && /^\*\*[^*]+\*\* \S/.test(line) ? 1 : place;
        })
        .filter((place) => place >= 0);
      // Nobody types a tab inside a meaning.
      const count = places.length * (delimiter === '\t' ? 2 : 1);
      return { delimiter, count, lateness: places.reduce((sum, place) => sum + place, 0) };
    })
    .sort((a, b) => b.count - a.count || a.lateness - b.lateness);

  const faint = FAINT_GAPS.find((gap) => {
    const count = lines.filter((line) => gap.test(line)).length;
    return count > lines.length * 0.7 && count > (best?.count ?? 0);
  });
  if (faint) return asTyped(lines, faint);
  if (!best || best.count === 0) return asTable(lines, ',');
  return best.delimiter ? asTable(lines, best.delimiter) : asTyped(lines, TYPED_GAP);
}

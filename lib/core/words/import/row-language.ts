import { shareOf } from './column-contents';
import { commonest } from './dialect';
import type { LanguageClues } from './language-clues';
import { plainText } from './markup';
import type { Layout } from './roles';

/** `reversed`: its word and meaning stand the other way round from most rows'. */
export type RowLanguage = 'usual' | 'reversed' | 'third';

/** Where rows name two languages, as a translator's do: whether the one being learnt comes first. */
export function isLearntFirst(
  cells: string[],
  columns: number[],
  clues: LanguageClues,
): boolean | undefined {
  if (columns.length !== 2) return undefined;
  const place = columns.findIndex((at) => clues.named(cells[at] ?? '') === clues.learning);
  return place < 0 ? undefined : place === 0;
}

/** Tells a row's language by the columns that name it, or else by its script and article. */
export function createLanguageCheck(
  sample: string[][],
  layout: Layout,
  clues: LanguageClues,
): (cells: string[]) => RowLanguage {
  const columns = layout.flatMap((role, at) => (role === 'language' ? [at] : []));
  const usualOrder = commonest(
    sample.flatMap((cells) => isLearntFirst(cells, columns, clues) ?? []),
  );
  const remembered = new Map<string, string[]>();
  function languagesOf(cell = ''): string[] {
    const named = remembered.get(cell) ?? [clues.named(cell) ?? clues.mentioned(cell)].flat();
    remembered.set(cell, named);
    return named;
  }
  const named = (cells: string[]): string[] => columns.flatMap((at) => languagesOf(cells[at]));
  const usualPartner = commonest(
    sample
      .map(named)
      .filter((codes) => codes.includes(clues.learning))
      .flat()
      .filter((code) => code !== clues.learning),
  );
  const cell = (cells: string[], role: 'word' | 'meaning'): string =>
    plainText(cells[layout.indexOf(role)] ?? '');
  const isInScript = shareOf(sample, (cells) => clues.inLearntScript(cell(cells, 'word'))) >= 0.5;
  const isTwoScripts =
    shareOf(sample, (cells) => clues.inLearntScript(cell(cells, 'meaning'))) <= 0.5;

  return (cells) => {
    const codes = named(cells);
    if (codes.includes(clues.learning)) {
      const order = isLearntFirst(cells, columns, clues);
      if (order === undefined) return 'usual';
      const isKnown = codes.every((code) =>
        [clues.learning, clues.own, usualPartner].includes(code),
      );
      return !isKnown ? 'third' : order === usualOrder ? 'usual' : 'reversed';
    }
    if (codes.some((code) => code !== clues.own)) return 'third';
    const word = cell(cells, 'word');
    // Any script borrows "OK" and "DVD".
    if (isInScript && !clues.inLearntScript(word) && /[^\P{L}A-Z]/u.test(word)) {
      return isTwoScripts && clues.inLearntScript(cell(cells, 'meaning')) ? 'reversed' : 'third';
    }
    return clues.looksForeign(word) ? 'third' : 'usual';
  };
}

/** Turns a reversed row round, with the example and its translation if it has both. */
export function turned(cells: string[], layout: Layout): string[] {
  const [word, meaning, sentence] = [
    layout.indexOf('word'),
    layout.indexOf('meaning'),
    layout.indexOf('sentence'),
  ];
  const beside = sentence + meaning - word;
  const pairs = [
    [word, meaning],
    [layout.indexOf('language'), layout.lastIndexOf('language')],
    sentence >= 0 && layout[beside] === null ? [sentence, beside] : [],
  ].filter((pair) => !pair.includes(-1));
  return cells.map((cell, at) => {
    const other = pairs.find((pair) => pair.includes(at))?.find((each) => each !== at);
    return other === undefined ? cell : (cells[other] ?? '');
  });
}

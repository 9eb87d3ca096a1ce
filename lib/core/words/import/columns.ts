import { foldForSearch } from '../../text/fold';
import type { WordField } from '../../word';
import type { Row } from './rows';

export type Column = WordField | 'pageTitle' | 'pageUrl';
/** What each cell of a row holds; null where Aparte has no use for it. */
export type Layout = (Column | null)[];

const HEADINGS: Record<Column, string> = {
  word: 'word, term, front, vocabulary, vocab, expression, phrase, palabra, termino, mot, wort, vokabel, parola, palavra, слово, 単語, 单词, 단어',
  lemma: 'lemma, dictionary form, base form, headword',
  meaning:
    'meaning, translation, definition, back, gloss, significado, traduccion, definicion, traduction, sens, bedeutung, ubersetzung, significato, traduzione, traducao, перевод, значение, 意味, 意思, 뜻',
  note: 'note, gender, reading, pronunciation, pinyin, kana, part of speech, nota, genero, notiz, 読み, 拼音',
  sentence:
    'sentence, example, example sentence, context, frase, ejemplo, oracion, exemple, beispiel, satz, пример, 例文, 例句',
  pageTitle: 'page, page title',
  pageUrl: 'url, page url, link',
};

const plain = (heading: string): string =>
  foldForSearch(heading.replace(/\(.*\)/, '').replace(/[_*:#-]/g, ' ')).replace(/s$/, '');

const COLUMN_BY_HEADING = new Map(
  Object.entries(HEADINGS).flatMap(([column, headings]) =>
    headings.split(', ').map((heading) => [plain(heading), column as Column]),
  ),
);

/** The two languages of a list, as tags. Their names may head its columns. */
export interface ListLanguages {
  learning: string;
  own: string;
}

export function createHeadingReader({ learning, own }: ListLanguages): (row: Row) => Layout | null {
  const [learnt = '', known = ''] = [learning, own].map((tag) => tag.replace(/-.*/, ''));
  const names = (code: string, column: Column): [string, Column][] =>
    ['en', learnt, known].map((inLanguage) => [
      plain(new Intl.DisplayNames(inLanguage, { type: 'language' }).of(code) ?? code),
      column,
    ]);
  const columns = new Map([
    ...COLUMN_BY_HEADING,
    ...names('en', 'meaning'),
    ...names(known, 'meaning'),
    ...names(learnt, 'word'),
  ]);
  const columnOf = (cell: string): Column | null => columns.get(plain(cell)) ?? null;

  return ({ cells }) => {
    const found = cells.map(columnOf);
    const layout = found.map((column, at) => (found.indexOf(column) === at ? column : null));
    const named = layout.filter(Boolean).length;
    // "palabra, word" names one column twice, so it is an entry and no heading.
    return named >= 2 || (cells.length === 1 && layout[0] === 'word') ? layout : null;
  };
}

export function widthOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

/** With no headings: the word, its meaning, then a sentence and a note, told apart by their length. */
export function guessLayout(rows: Row[], ignored: number[]): Layout {
  const widths = rows.map(widthOf).sort((a, b) => b - a);
  // A column that few rows reach is more likely an unquoted comma than a column.
  const width = Math.max(2, widths[Math.floor(widths.length / 3)] ?? 0);
  const layout: Layout = [];
  for (let at = 0; at < width; at += 1) {
    const cells = rows.flatMap(({ cells }) => cells[at] || []);
    const sentences = cells.filter((cell) => /\S+ \S+ \S|[.!?。！？]$/.test(cell));
    const extra = sentences.length > cells.length / 2 ? 'sentence' : 'note';
    const column = (['word', 'meaning', extra] as const).find((name) => !layout.includes(name));
    const hasWords = cells.filter((cell) => /\p{L}/u.test(cell)).length > cells.length / 3;
    const isUsed =
      (hasWords || (cells.length === 0 && at === 1 && width === 2)) && !ignored.includes(at);
    layout.push((isUsed && column) || null);
  }
  return layout;
}

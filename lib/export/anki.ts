import { BASIC_NAMES } from './anki-basic-names';

export const ANKI_MIME_TYPE = 'text/plain;charset=utf-8';

export interface AnkiNote {
  /** Stays the same from one export to the next, so that importing again updates the note. */
  id: string;
  /** The note type's two fields, as HTML: pass all text through `escapeField` or `cloze`. */
  fields: [string, string];
  tags: string[];
}

export interface AnkiDeck {
  name: string;
  /** Anki's stock types: Cloze has Text and Back Extra, Basic has Front and Back. */
  noteType: 'Cloze' | 'Basic';
  notes: readonly AnkiNote[];
}

/**
 * HTML's own signs, then Anki's: braces and double colons make clozes, `[` starts a sound or
 * LaTeX. A colon at either end could pair with a neighbour.
 */
const SIGNIFICANT = /[&<>"{}[]|:(?=:|$)|^:/g;

/** Turns text into HTML that Anki shows exactly as written. */
export function escapeField(text: string): string {
  return (
    text
      .replace(SIGNIFICANT, (sign) => `&#${sign.charCodeAt(0)};`)
      // MathJax reads the rendered text, so only an element keeps `\(` from starting a formula.
      .replace(/\\(?=\(|&#91;)/g, '<span>\\</span>')
      .replace(/\r\n?|\n/g, '<br>')
  );
}

/** A gap that hides `answer`, and shows `hint` in its place. Both are plain text. */
export function cloze(answer: string, hint = ''): string {
  return `{{c1::${escapeField(answer)}${hint === '' ? '' : `::${escapeField(hint)}`}}}`;
}

/** Gives a field's HTML the glyphs and direction of its language. */
export function inLanguage(html: string, language: string): string {
  return `<div lang="${escapeField(language)}" dir="auto">${html}</div>`;
}

/** A space would split a tag in two. */
export function tagOf(text: string): string {
  return text.trim().replace(/[\s"\p{Cc}]+/gu, '_');
}

/** Every cell is quoted, or one that starts with `#` would be read as a comment. */
function row(cells: string[]): string {
  return cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join('\t');
}

/** The released file for Anki's File, Import. Only an Anki in English has its note types. */
export function toAnkiFile({ name, noteType, notes }: AnkiDeck): string {
  return [
    '#separator:Tab',
    '#html:true',
    `#notetype:${noteType}`,
    `#deck:${name.replace(/\s+/g, ' ')}`,
    '#tags column:3',
    '#guid column:4',
    '#if matches:update current',
    ...notes.map(({ id, fields, tags }) =>
      row([...fields, tags.map(tagOf).join(' '), `aparte-${id}`]),
    ),
    '',
  ].join('\n');
}

/**
 * A file for an Anki in any language. Its notes are a plain front and back, which also suit most of
 * the note types that the importer may fall back to. It has no column of tags, since that would
 * replace the learner's own at each import; and only a column makes a deck in every version.
 */
export function toAnyAnkiFile(
  deck: string,
  tags: string[],
  notes: readonly Omit<AnkiNote, 'tags'>[],
): string {
  return [
    '#separator:Tab',
    '#html:true',
    ...BASIC_NAMES.map((name) => `#notetype:${name}`),
    `#tags:${tags.map(tagOf).join(' ')}`,
    '#guid column:3',
    '#deck column:4',
    '#if matches:update current',
    ...notes.map(({ id, fields }) => row([...fields, `aparte-${id}`, deck])),
    '',
  ].join('\n');
}

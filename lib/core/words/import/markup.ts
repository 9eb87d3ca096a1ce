import { decodeHTMLStrict } from 'entities/decode';

const BLOCK_TAG =
  /<\/?(?:br|div|p|li|[ou]l|tr|td|table|tbody|hr|h[1-6]|blockquote)(?:[\s/][^<>]*)?>/gi;
/** By name, so that the "<algo>" of "dar <algo> a alguien" stays. */
const INLINE_TAG =
  /<\/?(?:[abius]|em|strong|span|font|img|audio|source|su[bp]|small|big|mark|code|ruby|rb|center|del|ins)(?:[\s/][^<>]*)?>|<\w+ [\w-]+=[^<>]*>|<\/\w+>/gi;
const UNSEEN = /<(style|script|rp)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->|\[(?:sound|anki):[^[\]]*\]/gi;
const EMPHASIS =
  /(?<![\p{L}\p{N}*_])(\*{1,3}|_{1,3}|==|~~|`)(?![\s*_])(.{1,300}?)(?<![\s*_])\1(?![\p{sc=Latin}\p{N}])/gu;
const LINK = /\[([^[\]]*)\]\(https?:[^()]*\)|\[\[([^[\]]*)\]\]/g;
const CLOZE = /\{\{c\d+::([^{}]{1,500}?)(?:::([^{}]{0,500}))?\}\}/g;
/** Nobody marks up a longer line by hand, and searching it would stall the panel. */
const LONGEST_MARKDOWN = 5000;

export function withoutMarkdown(text: string): string {
  if (text.length > LONGEST_MARKDOWN) return text;
  return text.replace(LINK, '$1$2').replace(EMPHASIS, '$2').replace(EMPHASIS, '$2');
}

/** Undoes what keeps a spreadsheet from taking a cell for a formula. */
export function unguarded(cell: string): string {
  return cell.replace(/^'(?=[=+\-@＝＋－＠])/, '').replace(/^="(.*)"$/, '$1');
}

/** A cell as it is shown, with a line for each of its blocks. Ruby becomes Anki's 漢字[かんじ]. */
export function plainText(cell: string): string {
  if (!/[<&[*_=~`{']/.test(cell)) return cell;
  const bare = unguarded(cell)
    .replace(CLOZE, '$1')
    .replace(UNSEEN, '')
    .replace(/<rt>([^<]*)<\/rt>/gi, '[$1]')
    .replace(BLOCK_TAG, '\n')
    .replace(INLINE_TAG, '');
  // Entities go last, since what they stand for is text.
  return decodeHTMLStrict(withoutMarkdown(bare)).trim();
}

/** What each gap of an Anki cloze note hides. */
export function gapsIn(cell: string): { hidden: string; hint: string }[] {
  if (!cell.includes('{{c')) return [];
  return [...cell.matchAll(CLOZE)].map(([, hidden = '', hint = '']) => ({
    hidden: plainText(hidden),
    hint: plainText(hint),
  }));
}

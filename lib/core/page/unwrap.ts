import { endsSentence } from './sentences';

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\u3000-\u303f\uff01-\uff60]/u;
const WIDE = new RegExp(UNSPACED, 'gu');
const ITEM = /^([-*•–—・]\s?|\d+[.)]\s)/;
/** Verse and addresses have shorter lines than this, and whole paragraphs longer ones. */
const MIN_COLUMNS = 40;
const MAX_COLUMNS = 130;

/** Joins lines with a space, or with none between characters of a script that has no spaces. */
export function joinLines(lines: string[]): string {
  const parts = lines.map((line) => line.trim()).filter(Boolean);
  return parts
    .map((part, at) => {
      const before = parts[at - 1]?.at(-1);
      const isTight = !before || (UNSPACED.test(before) && UNSPACED.test(part.charAt(0)));
      return isTight ? part : ` ${part}`;
    })
    .join('');
}

const columnsOf = (text: string): number => text.length + (text.match(WIDE)?.length ?? 0);

/** Makes paragraphs again of lines that were broken at a fixed width. Other lines stay apart. */
export function unwrap<Line extends { text: string }>(lines: Line[]): Line[] {
  if (lines.length < 2) return lines;
  const texts = lines.map(({ text }) => text);
  const width = texts.reduce((most, text) => Math.max(most, columnsOf(text)), 0);
  if (width < MIN_COLUMNS || width > MAX_COLUMNS) return lines;

  const mayRunOn = texts.map((text, at) => {
    const next = texts[at + 1];
    if (next === undefined || ITEM.test(next)) return false;
    // A line was broken by hand if the next word would have fitted on it with room to spare.
    return columnsOf(text) + (/^\S{1,20}/.exec(next)?.[0].length ?? 0) >= 0.75 * width;
  });
  const cutSentences = texts.filter(
    (text, at) =>
      mayRunOn[at] && !endsSentence(text) && /^[\p{Ll}\p{Lo}]/u.test(texts[at + 1] ?? ''),
  );
  if (cutSentences.length < (lines.length - 1) / 4) return lines;

  const paragraphs: { first: Line; parts: string[] }[] = [];
  for (const [at, line] of lines.entries()) {
    const parts = mayRunOn[at - 1] ? paragraphs.at(-1)?.parts : undefined;
    const isDivided = /\p{Ll}-$/u.test(texts[at - 1] ?? '') && /^\p{Ll}/u.test(line.text);
    if (!parts) paragraphs.push({ first: line, parts: [line.text] });
    else parts.push(isDivided ? `${parts.pop()?.slice(0, -1)}${line.text}` : line.text);
  }
  return paragraphs.map(({ first, parts }) => ({ ...first, text: joinLines(parts) }));
}

import { splitSentences } from '../text/segment';

const REACH = 200;

/** The sentence in which `length` characters stand at `start`, cut down if it runs on and on. */
export function sentenceAround(
  text: string,
  start: number,
  length: number,
  language: string,
): string {
  const sentences = splitSentences(text, language).filter(
    (sentence) => sentence.start < start + length && sentence.start + sentence.text.length > start,
  );
  const [first] = sentences;
  const last = sentences.at(-1);
  if (!first || !last) return '';
  const end = last.start + last.text.length;
  const from = Math.max(first.start, start - REACH);
  const to = Math.min(end, start + length + REACH);
  const kept = text.slice(from, to).toWellFormed();
  return `${from > first.start ? '…' : ''}${kept}${to < end ? '…' : ''}`;
}

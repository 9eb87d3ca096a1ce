import { segmenterFor } from './segmenters';
import { writingRulesOf } from './writing-rules';

export interface Segment {
  text: string;
  start: number;
}

const TITLES_EVERYWHERE = 'dr prof mr mrs ms';

export function splitSentences(text: string, language: string): Segment[] {
  const sentences: Segment[] = [];
  for (const { segment, index } of segmenterFor(language, 'sentence').segment(text)) {
    const last = sentences.at(-1);
    // French sets a space before its closing guillemet, where the segmenter would break.
    const closing = last ? (/^»(?:\s+|$)/.exec(segment)?.[0] ?? '') : '';
    const rest = segment.slice(closing.length);
    if (last) last.text += closing;
    if (last && runsOn(last.text, rest, language)) last.text += rest;
    else sentences.push({ text: rest, start: index + closing.length });
  }
  return sentences
    .map(({ text, start }) => ({
      text: text.trim(),
      start: start + text.length - text.trimStart().length,
    }))
    .filter((sentence) => sentence.text !== '');
}

/** Words only: no spaces or punctuation. */
export function splitWords(text: string, language: string): Segment[] {
  return [...segmenterFor(language, 'word').segment(text)]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment, index }) => ({ text: segment, start: index }));
}

function runsOn(sentence: string, next: string, language: string): boolean {
  const ending = sentence.slice(-40);
  if (/[\r\n]\s*$/.test(ending)) return false;
  // A quotation inside a sentence: “Stop!” she said.
  if (/["”»’)」』]\s*$/.test(ending) && /^(\p{Ll}|と|って)/u.test(next)) return true;
  const word = /([\p{L}\p{M}\d.]+)\.\s*$/u.exec(ending)?.[1];
  // An opening mark starts a sentence even after an abbreviation: Gracias a Ud. ¿Algo más?
  if (word === undefined || /^[¿¡]/.test(next)) return false;
  const { abbreviations = '', dottedOrdinals = false } = writingRulesOf(language);
  if (/^\p{Lu}(\.\p{Lu})*$/u.test(word)) return word !== 'I';
  if (/^\d{1,2}$/.test(word)) return dottedOrdinals;
  return `${TITLES_EVERYWHERE} ${abbreviations}`.split(' ').includes(word.toLowerCase());
}

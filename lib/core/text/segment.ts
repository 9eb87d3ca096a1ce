import { segmenterFor } from './segmenters';
import { baseLanguage } from './writing-rules';

export interface Segment {
  text: string;
  start: number;
}

/** Those that lead into a name or number. One that can close a sentence, like "etc.", is left out. */
const ABBREVIATIONS: Record<string, string> = {
  es: 'sr sra srta sres dra lic ing profa av avda pág núm ej aprox sta sto dña ee',
  en: 'st mt jr sr vs e.g i.e approx gen sen rev capt fig',
  fr: 'mm mme mmes mlle pr st ste av bd ex cf env',
  de: 'hr fr nr st bzw ca z.b d.h u.a vgl ggf evtl inkl sog',
  it: 'sig sigg sig.ra dott dott.ssa prof.ssa avv ing es pag',
  pt: 'sr sra srta dra profa eng av pág ex',
  nl: 'dhr mevr mw drs ir bijv nr',
  sv: 't.ex bl.a kl ca nr',
  pl: 'p mgr inż ul np nr godz św tzw',
  cs: 'p ing mgr např tzv ul sv',
  ru: 'г ул им проф т.е напр св',
  uk: 'м вул ім проф напр св',
  el: 'κ δρ π.χ',
  tr: 'sn doç av örn',
  ar: 'د أ',
  hi: 'डॉ',
  vi: 'tp ts gs',
  id: 'bpk jl ir drs',
};
const TITLES_EVERYWHERE = 'dr prof mr mrs ms';
/** Languages that write "3." for "third". */
const DOTTED_ORDINALS = ['de', 'cs', 'tr'];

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
  if (word === undefined) return false;
  const base = baseLanguage(language);
  if (/^\p{Lu}(\.\p{Lu})*$/u.test(word)) return word !== 'I';
  if (/^\d{1,2}$/.test(word)) return DOTTED_ORDINALS.includes(base);
  if (base === 'de' && /^[dzu]$/.test(word)) return true;
  return `${TITLES_EVERYWHERE} ${ABBREVIATIONS[base] ?? ''}`
    .split(' ')
    .includes(word.toLowerCase());
}

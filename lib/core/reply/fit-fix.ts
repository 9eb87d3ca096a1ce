import type { Fix } from '../correction';
import { diffWords } from '../text/diff';
import { splitWords } from '../text/segment';

/**
 * Takes in the neighbours that `corrected` repeats. Models answer "ser" with "Yo soy de Lima",
 * which put in its place would give "Yo Yo soy de Lima de Lima".
 */
export function widen(text: string, fix: Fix, language: string): Fix {
  const words = splitWords(text, language);
  const isEdge = (at: number): boolean =>
    !words.some(({ start, text: word }) => start < at && at < start + word.length);
  const offered = fix.corrected.toLowerCase();
  const endings = [offered, offered.replace(/[.!?。！？]+$/u, '')];
  const ownEnd = fix.start + fix.original.length;
  const opensWith = (at: number): boolean =>
    isEdge(at) && offered.startsWith(text.slice(at, fix.start).toLowerCase());
  const closesWith = (at: number): boolean =>
    isEdge(at) && endings.some((ending) => ending.endsWith(text.slice(ownEnd, at).toLowerCase()));

  let start = Math.max(0, fix.start - offered.length + 1);
  while (start < fix.start && !opensWith(start)) start += 1;
  let end = Math.min(text.length, ownEnd + offered.length - 1);
  while (end > ownEnd && !closesWith(end)) end -= 1;
  [start, end] = [Math.min(start, fix.start), Math.max(end, ownEnd)];
  // A fix that ends the sentence its own way replaces the learner's mark: never "aquí?.".
  if (endings[0] !== endings[1]) end += /^[.!?。！？]*/u.exec(text.slice(end))?.[0].length ?? 0;
  return { ...fix, start, original: text.slice(start, end) };
}

/** Lets go of the unchanged words at either end, so that two fixes can share a phrase. */
export function narrow<Placed extends Fix>(fix: Placed, language: string): Placed {
  const parts = diffWords(fix.original, fix.corrected, language);
  const [lead = 0, tail = 0] = [parts[0], parts.at(-1)].map((part) =>
    part?.kind === 'same' ? part.text.length : 0,
  );
  const inner = (text: string): string => text.slice(lead, text.length - tail);
  // An added word needs its neighbour, to have a place at all.
  if (inner(fix.original).trim() === '') return fix;
  return {
    ...fix,
    start: fix.start + lead,
    original: inner(fix.original),
    corrected: inner(fix.corrected),
  };
}

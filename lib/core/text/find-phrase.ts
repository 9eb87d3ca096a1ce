import { readLetters, type Letter, type Span } from './letters';
import { readWording } from './wording';

/**
 * Every whole-word occurrence of a phrase. Exact ones if there are any; otherwise those that differ
 * in case, Unicode form, quote style or spacing, though never in accents.
 */
export function findPhrase(text: string, phrase: string, language: string): Span[] {
  const wanted = searchForm(readLetters(phrase, language));
  if (wanted.key === '') return [];
  const { key, starts, ends } = searchForm(readLetters(text, language));
  const insideWords = new Set(
    readWording(text, language).words.flatMap(({ letters }) =>
      letters.slice(1).flatMap(({ start }, index) => [start, letters[index]?.end]),
    ),
  );
  const found: Span[] = [];
  for (let at = key.indexOf(wanted.key); at >= 0; at = key.indexOf(wanted.key, at + 1)) {
    const start = starts.get(at);
    const end = ends.get(at + wanted.key.length);
    if (start === undefined || end === undefined) continue;
    if (!insideWords.has(start) && !insideWords.has(end)) found.push({ start, end });
  }
  const written = phrase.slice(wanted.starts.get(0), wanted.ends.get(wanted.key.length));
  const exact = found.filter(({ start, end }) => text.slice(start, end) === written);
  return withoutOverlaps(exact.length > 0 ? exact : found);
}

/** The text to search in, with a map from where its letters start and end to the untouched text. */
function searchForm(letters: Letter[]): {
  key: string;
  starts: Map<number, number>;
  ends: Map<number, number>;
} {
  let key = '';
  const starts = new Map<number, number>();
  const ends = new Map<number, number>();
  let previous: Letter | undefined;
  for (const [index, letter] of letters.entries()) {
    if (letter.exact.trim() === '') continue;
    // A space counts only where it parts two words.
    const parted = previous !== letters[index - 1];
    if (parted && previous?.kind === 'spaced' && letter.kind === 'spaced') key += ' ';
    starts.set(key.length, letter.start);
    key += letter.lower.replace("'", '"');
    ends.set(key.length, letter.end);
    previous = letter;
  }
  return { key, starts, ends };
}

function withoutOverlaps(spans: Span[]): Span[] {
  const kept: Span[] = [];
  for (const span of spans) if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  return kept;
}

import { applyFixes, overlaps, stands, type CorrectionRecord, type Fix } from '../correction';
import { findPhrase } from '../text/find-phrase';
import type { NewWord } from '../word';
import type { Exercise } from './exercise';

/** The first character, unless that would give all of it away. */
export function firstLetterHint(word: string): string {
  const [first, second] = new Intl.Segmenter().segment(word);
  return first && second ? `It begins with “${first.segment}”.` : '';
}

function fixOf({ offset, original, corrected }: CorrectionRecord): Fix {
  return { start: offset ?? 0, original, corrected };
}

/** The sentence's other mistakes are mended first, so that the answer teaches nothing wrong. */
function otherFixes(record: CorrectionRecord, neighbours: readonly CorrectionRecord[]): Fix[] {
  const fixes = [fixOf(record)];
  for (const other of neighbours) {
    const isSibling =
      other.message_id === record.message_id &&
      other.sentence === record.sentence &&
      other.offset !== null;
    if (isSibling && stands(other) && !fixes.some((fix) => overlaps(fix, fixOf(other))))
      fixes.push(fixOf(other));
  }
  return fixes.slice(1);
}

/** A sentence with just this mistake left in it, and the same with none. */
export function isolate(
  record: CorrectionRecord,
  neighbours: readonly CorrectionRecord[],
): { wrote: string; fixed: string } {
  const { sentence, offset, original, corrected } = record;
  if (offset === null) return { wrote: original, fixed: corrected };
  const others = otherFixes(record, neighbours);
  return {
    wrote: applyFixes(sentence, others),
    fixed: applyFixes(sentence, [...others, fixOf(record)]),
  };
}

/** `fix` has the learner find the mistake as well; `gap` shows where it was. */
export function mistakeExercise(
  record: CorrectionRecord,
  neighbours: readonly CorrectionRecord[],
  kind: 'fix' | 'gap',
): Exercise {
  const { sentence, original, corrected, hint } = record;
  const note = record.rule ?? '';
  const { wrote, fixed } = isolate(record, neighbours);
  // A gap needs words to go in it, and words around it.
  if (kind === 'fix' || corrected === '' || !/\p{L}/u.test(fixed.replace(corrected, ''))) {
    return { kind: 'fix', sentence: wrote, answer: fixed, corrected, hint, note };
  }
  const others = otherFixes(record, neighbours);
  const gap = '\u0000';
  const [before = '', after = ''] = applyFixes(sentence, [
    ...others,
    { ...fixOf(record), corrected: gap },
  ]).split(gap);
  return {
    kind,
    before,
    answer: corrected,
    after,
    original,
    hint: hint || firstLetterHint(corrected),
    note,
  };
}

/** Null for a word with neither a meaning nor a sentence, since there is nothing to ask. */
export function wordExercise(
  { word, lemma, meaning, sentence, note }: Omit<NewWord, 'page'>,
  language: string,
  kind: 'word' | 'gap' = 'word',
): Exercise | null {
  const hint = firstLetterHint(word);
  const byMeaning: Exercise | null =
    meaning.trim() === '' ? null : { kind: 'word', meaning, answer: word, lemma, hint, note };
  if (byMeaning && kind === 'word') return byMeaning;

  const [place] = findPhrase(sentence, word, language);
  const before = sentence.slice(0, place?.start);
  const after = sentence.slice(place?.end);
  if (!place || !/\p{L}/u.test(before + after)) return byMeaning;
  const answer = sentence.slice(place.start, place.end);
  return { kind: 'gap', before, answer, after, original: '', hint: meaning.trim() || hint, note };
}

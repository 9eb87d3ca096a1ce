import { applyFixes, type Fix, type ProposedCorrection } from '../correction';
import type { TeacherDecision } from '../decision';
import type { LearnerMessage } from '../message';
import type { Lesson } from '../ports/tutor';
import { isInLanguage } from '../text/detect-language';
import { wordEdits } from '../text/diff';
import { classifyEdit } from '../text/edit-kind';
import { findPhrase } from '../text/find-phrase';
import { splitWords } from '../text/segment';
import { isUnsafe } from './phrases';

export function overlaps(a: Fix, b: Fix): boolean {
  return a.start < b.start + b.original.length && b.start < a.start + a.original.length;
}

/** Whether a hint or remark contains a word that the fix brings in. */
export function givesAway(text: string, { original, corrected }: Fix, language: string): boolean {
  return wordEdits(original, corrected, language)
    .flatMap(({ to }) => splitWords(to, language))
    .some(({ text: word }) => {
      // "a" and "the" are in any English hint; they give something away only in quotes.
      if (/^[a-z]{1,2}$|^the$/i.test(word))
        return new RegExp(`["'“‘«]${word}["'”’»]`, 'i').test(text);
      return findPhrase(text, word, language).length > 0;
    });
}

/** Where `original` occurs twice, the place meant is the one that leads to the whole correction. */
function bestPlace(places: Fix[], text: string, whole: string | null, language: string): Fix[] {
  if (places.length < 2 || whole === null) return places;
  const distance = (fix: Fix): number => wordEdits(applyFixes(text, [fix]), whole, language).length;
  return places.toSorted((a, b) => distance(a) - distance(b));
}

/** Ties each of a model's corrections to the learner's own words, and names those that do not fit. */
export function placeCorrections(
  decision: Pick<TeacherDecision, 'corrections' | 'correction'>,
  { text, spoken }: Pick<LearnerMessage, 'text' | 'spoken'>,
  { profile: { language }, concepts }: Pick<Lesson, 'profile' | 'concepts'>,
): { corrections: ProposedCorrection[]; problems: string[] } {
  const corrections: ProposedCorrection[] = [];
  const problems: string[] = [];
  for (const proposed of decision.corrections) {
    const corrected = proposed.corrected.trim();
    const quoted = JSON.stringify(proposed.original.slice(0, 80));
    const places = findPhrase(text, proposed.original.trim(), language).map(({ start, end }) => ({
      start,
      original: text.slice(start, end),
      corrected,
    }));
    const kind = classifyEdit(places[0]?.original ?? '', corrected, language);
    if (places.length === 0) {
      problems.push(`${quoted} is not in the learner's newest message: copy \`original\` exactly.`);
    } else if (kind === 'none') {
      problems.push(`${quoted} is unchanged, so it is no mistake: leave it out.`);
    } else if (isInLanguage(corrected, language) === 'no' || isUnsafe(proposed.hint)) {
      problems.push(`The entry for ${quoted} must be a small fix in the language being learnt.`);
    } else if (!spoken || kind === 'words' || kind === 'subject-pronoun') {
      const place = bestPlace(places, text, decision.correction, language).find(
        (candidate) => !corrections.some((placed) => overlaps(placed, candidate)),
      );
      if (!place) continue;
      corrections.push({
        ...place,
        type: kind === 'subject-pronoun' ? 'style_register' : proposed.correction_type,
        concept: concepts.some(({ id }) => id === proposed.concept) ? proposed.concept : 'other',
        hint: proposed.hint.trim().slice(0, 300),
        source: 'tutor',
        rule: null,
      });
    }
  }
  return { corrections: corrections.toSorted((a, b) => a.start - b.start), problems };
}

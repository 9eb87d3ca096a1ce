import { gendersClash, type Features } from '../lexicon/inflection';
import type { Lesson } from '../rule';

/** The lesson for a word that has `found` where the words `controller` call for `wanted`. */
export function agreementLesson(controller: string, wanted: Features, found: Features): Lesson {
  const isGender = gendersClash(wanted, found);
  return {
    concept: isGender ? 'gender-agreement' : 'number-agreement',
    hint: isGender
      ? `Is “${controller}” masculine or feminine? The words that go with it must match.`
      : `Is “${controller}” singular or plural? The words that go with it must match.`,
    rule: `Articles and adjectives agree with what they describe, and “${controller}” is ${[wanted.gender, wanted.plural ? 'plural' : 'singular'].filter(Boolean).join(' ')}.`,
  };
}

import { opensClause, verbSlot } from '../grammar/neighbours';
import {
  finiteForms,
  inTense,
  makeFinite,
  PERSON_NAMES,
  tenseOfSentence,
} from '../grammar/verb-forms';
import { personOf } from '../lexicon/closed-classes';
import { mistake, usedWell, type Check, type RuleFamily } from '../rule';

const afterPronoun: Check = (pronoun, { lexicon }) => {
  const person = personOf(pronoun.word);
  if (person === null || !opensClause(pronoun)) return null;
  const verb = verbSlot(pronoun.next);
  const infinitive = inTense(verb, 'infinitive');
  if (infinitive)
    return mistake(verb, makeFinite(lexicon, infinitive, tenseOfSentence(verb), person), {
      concept: 'verb-agreement',
      hint: `“${verb.text}” is the dictionary form. Who is doing it?`,
      rule: `A verb with a subject is conjugated: here it takes the ending for ${PERSON_NAMES[person]}.`,
    });
  const agrees = finiteForms(verb).some((form) => form.person === person);
  return agrees ? usedWell([pronoun, verb], 'verb-agreement') : null;
};

export const family: RuleFamily = { stage: 'clause', checks: [afterPronoun] };

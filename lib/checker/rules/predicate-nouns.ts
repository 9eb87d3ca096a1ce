import { agreementLesson } from '../grammar/agreement-lesson';
import { is, opensClause, skip, verbSlot, wordsFrom } from '../grammar/neighbours';
import { isNounOf, phraseFrom } from '../grammar/noun-phrase';
import { subjectOf } from '../grammar/subject';
import { formOf } from '../grammar/verb-forms';
import { determinerFor } from '../lexicon/closed-classes';
import { gendersClash, inflect } from '../lexicon/inflection';
import { hasFeminine } from '../lexicon/nominals';
import { ANYONE } from '../lexicon/noun-kinds';
import { mistake, type Check, type RuleFamily } from '../rule';

/** "Este es mi casa". */
const pointingWord: Check = (token) => {
  const { determiner } = token;
  const verb = verbSlot(token.next);
  if (
    !determiner ||
    !is(token, 'este estos ese esos') ||
    !opensClause(token) ||
    !is(verb, 'es son fue era')
  )
    return null;
  const phrase = verb.next.determiner ? phraseFrom(verb.next) : null;
  // "Este es una maravilla" may speak of something masculine, named before.
  const isIdentity =
    phrase &&
    (!is(phrase.first, 'una unas') ||
      (token.previous.kind === 'edge' &&
        !phrase.noun.isPerson &&
        phrase.last !== phrase.first.next));
  if (!isIdentity || !gendersClash(determiner, phrase.noun)) return null;
  const lesson = agreementLesson(phrase.head.word, phrase.noun, determiner);
  return mistake(token, determinerFor(determiner, phrase.noun), { ...lesson, certain: false });
};

/** "Ella es un estudiante", "mi madre es profesor". */
const womansRole: Check = (verb) => {
  const subject = formOf(verb, 'ser') && subjectOf(verb);
  if (
    !subject?.isPerson ||
    subject.gender !== 'feminine' ||
    subject.plural ||
    isNounOf(subject.first.next, ANYONE)
  )
    return null;
  const first = skip(verb.next, 'también');
  const head = is(first, 'un mi') ? first.next : first;
  const { noun } = head;
  if (
    !noun?.isPerson ||
    noun.plural ||
    is(head, 'bebé miembro modelo soldado médico piloto testigo perro gato')
  )
    return null;
  if (!hasFeminine(noun) && !(noun.gender === null && is(first, 'un'))) return null;
  const role = hasFeminine(noun) ? inflect(noun.lemma, subject) : head.word;
  const lesson = agreementLesson(wordsFrom(subject.first, subject.last), subject, {
    gender: 'masculine',
    plural: false,
  });
  if (!is(first, 'un')) return mistake(head, role, lesson);
  return role === head.word
    ? mistake(first, 'una', lesson)
    : mistake([first, head], `una ${role}`, lesson);
};

export const family: RuleFamily = { stage: 'phrase', checks: [pointingWord, womansRole] };

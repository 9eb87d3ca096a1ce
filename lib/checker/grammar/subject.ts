import { personOf } from '../lexicon/closed-classes';
import { ÉL, ELLOS, NOSOTROS } from '../lexicon/conjugator';
import type { Features } from '../lexicon/inflection';
import { COLLECTIVES, TIMES } from '../lexicon/noun-kinds';
import { lookUp } from '../lexicon/word-list';
import type { Token } from '../token';
import { around, is, isNumber, opensClause, subjectSlot } from './neighbours';
import { isNounOf, phraseEndingAt } from './noun-phrase';
import { isFiniteVerb } from './verb-forms';

export interface Subject extends Features {
  kind: 'pronoun' | 'noun' | 'name' | 'pair';
  first: Token;
  last: Token;
  person: number;
  isPerson: boolean;
}

const PRONOUN_GENDERS = 'él:m ella:f ellos:m ellas:f nosotras:f vosotras:f';

function pronounAt(token: Token): Subject | null {
  const person = personOf(token.word);
  if (person === null) return null;
  const letter = lookUp(token.word, PRONOUN_GENDERS);
  const gender = letter ? (letter === 'm' ? 'masculine' : 'feminine') : null;
  return {
    kind: 'pronoun',
    first: token,
    last: token,
    person,
    gender,
    plural: person >= NOSOTROS,
    isPerson: true,
  };
}

/** "Todos" may also take nosotros or vosotros, as a plural noun may. */
function everyoneAt(token: Token): Subject | null {
  if (!is(token, 'todos todas') || !token.determiner) return null;
  return {
    kind: 'noun',
    first: token,
    last: token,
    person: ELLOS,
    gender: token.determiner.gender,
    plural: true,
    isPerson: true,
  };
}

function nameAt(last: Token): Subject | null {
  if (last.kind !== 'name') return null;
  const first =
    around(last, 'previous').find(({ kind }) => kind !== 'name')?.next ??
    around(last, 'previous').at(-1) ??
    last;
  return { kind: 'name', first, last, person: ÉL, gender: null, plural: null, isPerson: true };
}

function nounAt(last: Token): Subject | null {
  const phrase = phraseEndingAt(last);
  if (!phrase || isNounOf(phrase.head, COLLECTIVES)) return null;
  const { first, noun } = phrase;
  if ((!first.determiner && !isNumber(first)) || is(first, 'al del cuánto cuánta cuántos cuántas'))
    return null;
  if (isNounOf(phrase.head, TIMES) && !is(first, 'mi mis tu tus su sus nuestras')) return null;
  const plural = noun.plural ?? first.determiner?.plural ?? true;
  if (first.determiner && first.determiner.plural !== plural) return null;
  return {
    kind: 'noun',
    first,
    last,
    person: plural ? ELLOS : ÉL,
    gender: noun.gender,
    plural,
    isPerson: noun.isPerson,
  };
}

/** In "la casa de mis padres" the subject is the house. */
function nominalAt(last: Token): Subject | null {
  const own = pronounAt(last) ?? nameAt(last) ?? everyoneAt(last) ?? nounAt(last);
  const start = own?.first ?? phraseEndingAt(last)?.first;
  if (!start) return null;
  const link = is(start, 'del') ? start : start.previous;
  if (!is(link, 'de del')) return own;
  const owner = nounAt(link.previous);
  return owner && { ...owner, last };
}

/** After a comma, a phrase may be an aside or the end of a list, unless no noun came before. */
function startsCleanly({ first, kind }: Subject): boolean {
  if (!opensClause(first)) return false;
  if (!is(first.previous, ', ) - – —') || kind === 'pronoun') return true;
  const before = around(first, 'previous');
  return (
    !before.some((token) => token.noun || token.kind === 'name') ||
    is(before.at(-1) ?? first, 'en por para durante después cuando si')
  );
}

function pairEndingIn(second: Subject): Subject | null {
  const first = nominalAt(second.first.previous.previous);
  if (!first || !first.isPerson || !second.isPerson || !opensClause(first.first)) return null;
  // "Es mi amigo, Juan y yo…" cannot be told from two clauses.
  if (is(first.first.previous, ',') && around(first.first, 'previous').some(isFiniteVerb))
    return null;
  const includesMe = [first, second].some(({ person }) => person % NOSOTROS === 0);
  return {
    kind: 'pair',
    first: first.first,
    last: second.last,
    person: includesMe ? NOSOTROS : ELLOS,
    gender: null,
    plural: true,
    isPerson: true,
  };
}

/** The subject that plainly stands before this verb. Null when there is none, or any doubt. */
export function subjectOf(verb: Token): Subject | null {
  const subject = nominalAt(subjectSlot(verb));
  if (!subject) return null;
  if (startsCleanly(subject)) return subject;
  if (!is(subject.first.previous, 'y e')) return null;
  const before = subject.first.previous.previous;
  const followsClause =
    !before.noun &&
    (before.adjective !== null || before.particle === 'adverb') &&
    !phraseEndingAt(before);
  if (followsClause) return subject;
  // "Mi nombre es Ana y yo es…": the name belongs to the first verb.
  const owner = nominalAt(before)?.first.previous ?? phraseEndingAt(before)?.first.previous;
  return subject.kind === 'pronoun' && owner && isFiniteVerb(owner) && subjectOf(owner)
    ? subject
    : pairEndingIn(subject);
}

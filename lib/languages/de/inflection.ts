import { oneOf, remembered } from '@/lib/core/marks/form-tables';
import {
  capitalise,
  isAllCapitals,
  isCapitalised,
  wordAfter,
  wordBefore,
} from '@/lib/core/marks/written-words';
import type { Inflection, WrittenWord } from '@/lib/core/ports/inflection';
import {
  adjectivesOf,
  lessCase,
  looksLikeNoNoun,
  mayLoseCapital,
  nounsOf,
} from './inflection-nominals';
import { finiteVerbsOf, isParticle, nonFiniteVerbsOf, strongVerbsOf } from './inflection-verbs';

/** Words that only look like a form of another. */
const isOwnWord =
  oneOf(`aber oder immer wieder weiter leider unter über hinter außer sondern gestern gern
  morgen oben unten eben neben gegen wegen zwischen zusammen selten trotzdem seit mit nicht jetzt erst
  sonst fast meist zuerst leicht recht schlecht echt bereit bereits gerade heute sehr mehr bitte danke
  bestimmt überhaupt sicher sauber bitter insgesamt statt laut weit breit alt kalt hart bunt rot tot
  einen einer eines einem eine ohne gegenüber draußen drinnen innen außen ihnen denen deren dessen sieben`);
/** Forms of a verb that are more often another word. */
const isSeldomVerb = oneOf(
  'weiß meine meinen bitte danke lange langen liebe weise rege wache reife reifen',
);
const isSubject = oneOf('ich du er sie es wir ihr man');
const isDeterminer =
  oneOf(`der die das den dem des ein eine einen einem einer eines kein keine keinen mein
  meine meinen meiner seine seinen seiner ihre ihren ihrer diese diesen dieser im am zum zur vom`);
const joinsClauses = oneOf('und oder aber sondern denn');
/** These close a clause as adverbs too: "wir wohnen zusammen". */
const isLooseParticle = oneOf('zusammen wieder weiter hoch frei fest rein her vorbei');
/** "Beim Spielen" has no plural of Spiel, though "beim Studenten" has a Student. */
const leadsToInfinitive = oneOf('das zum beim vom fürs ins');
const INFINITIVE_NOUN = /(?<!ent|ant|ist|at|mensch|kund|kolleg|jung|nam|kompliz|held|bär)en$/;
const LONGEST_CLAUSE = 25;

const read = remembered((word) => {
  const nouns = [word, ...nounsOf(word)].map(capitalise);
  if (isOwnWord(word)) {
    const verbs = isSeldomVerb(word) ? finiteVerbsOf(word) : [];
    return { nouns, finite: verbs, others: /^eine/.test(word) ? ['ein'] : [] };
  }
  const stem = lessCase(word);
  // "Further" and "next" are no longer felt to be forms of weit and nah.
  if (stem === 'weiter' || stem === 'nächst') return { nouns, finite: [], others: [stem] };
  const participles = [...nonFiniteVerbsOf(word), ...(stem ? nonFiniteVerbsOf(stem) : [])];
  return { nouns, finite: finiteVerbsOf(word), others: [...adjectivesOf(word), ...participles] };
});

/** The particle that closes a word's clause: the "auf" of "er steht früh auf". */
function particleAfter(words: WrittenWord[], at: number): string | null {
  let last = at;
  for (; last - at < LONGEST_CLAUSE; last++) {
    const next = words[last + 1];
    if (!next || /[,.;:!?()–—]|\n\s*\n/.test(next.gap.replace(/^[.,:]$/, ''))) break;
    // "Und" between two nouns joins no clauses.
    if (
      joinsClauses(next.lower) &&
      (isParticle(words[last]?.lower) || !startsNoun(words, last + 2))
    )
      break;
  }
  const word = words[last];
  if (last === at || !word || !isParticle(word.lower)) return null;
  const isPair =
    words[last + 1]?.lower === 'und' && /^(zu|nach|her|ab)$/.test(words[last + 2]?.lower ?? '');
  return isPair || (isCapitalised(word) && !isAllCapitals(word)) ? null : word.lower;
}

function startsNoun(words: WrittenWord[], at: number): boolean {
  const word = words[at];
  return word !== undefined && isCapitalised(word) && !isSubject(word.lower);
}

function otherThanNoun(words: WrittenWord[], at: number): string[] {
  const word = words[at]?.lower ?? '';
  const [before, after] = [wordBefore(words, at)?.lower, wordAfter(words, at)?.lower];
  const { finite, others } = read(word);
  const isBeforeNoun = after !== undefined && startsNoun(words, at + 1);
  if (word === 'sein' && isBeforeNoun) return [];
  if (isDeterminer(before) && isBeforeNoun && lessCase(word)) return [word, ...others];
  if (isSeldomVerb(word)) {
    const subjects =
      word === 'weiß'
        ? /^(ich|er|sie|es|man|wer|niemand|jeder)$/
        : word.endsWith('n')
          ? /^(wir|sie)$/
          : /^ich$/;
    if (!subjects.test(before ?? '') && !subjects.test(after ?? '')) return [word, ...others];
  }
  const isInfinitive = /[elr]n$|^tun$/.test(word) && !isOwnWord(word);
  const verbs = isInfinitive ? [word, ...finite] : finite;
  const particle = verbs.length > 0 && before !== 'zu' ? particleAfter(words, at) : null;
  const own = isSeldomVerb(word) && !isInfinitive ? [] : [word, ...others];
  if (!particle || verbs.includes('sein')) return [...own.slice(0, 1), ...finite, ...own.slice(1)];
  const separated = verbs.map((verb) => particle + verb);
  if (isLooseParticle(particle)) return [...separated, ...own, ...finite];
  return [...separated, ...own.filter((lemma) => !verbs.includes(lemma))];
}

function lemmasAt(words: WrittenWord[], at: number): string[] {
  const word = words[at];
  if (!word) return [];
  if (!isCapitalised(word)) return otherThanNoun(words, at);
  const { nouns } = read(word.lower);
  if (leadsToInfinitive(wordBefore(words, at)?.lower) && INFINITIVE_NOUN.test(word.lower)) {
    return nouns.slice(0, 1);
  }
  if (!word.opensSentence && !isAllCapitals(word)) return nouns;
  // "Essen Sie gern?" opens with a verb.
  if (isSubject(wordAfter(words, at)?.lower)) return otherThanNoun(words, at);
  const [itself = '', ...singulars] = nouns;
  return [itself, ...otherThanNoun(words, at), ...singulars];
}

function headwordsOf(entry: string, isNoun: boolean): string[] {
  const lower = entry.toLowerCase();
  const parts = lower.split(' ');
  if (parts.length > 1) {
    // A list says "Hunger haben", and a sentence "ich habe Hunger".
    const verb = parts.at(-1) ?? '';
    const isVerbLast = /[elr]n$/.test(verb) && entry.endsWith(verb);
    return isVerbLast ? [lower, [verb, ...parts.slice(0, -1)].join(' ')] : [lower];
  }
  return [isNoun || entry !== lower ? capitalise(lower) : lower];
}

/** An entry's capital may be a spreadsheet's doing, and the lack of one a hurried typist's. */
function guessesFor(headword: string, isNoun: boolean): string[] {
  if (isNoun) return [];
  const lower = headword.toLowerCase();
  if (headword !== lower) return mayLoseCapital(lower) ? [lower] : [];
  if (isOwnWord(lower) || isSeldomVerb(lower)) return [];
  const isParticiple = /^(ab|an|auf|aus|ein|mit|vor|zu)?ge.{3,}(t|en)$/.test(lower);
  const verbs = isParticiple
    ? nonFiniteVerbsOf(lower)
    : /[elr]n$/.test(lower)
      ? []
      : strongVerbsOf(lower);
  return verbs.length > 0 || looksLikeNoNoun(lower) ? verbs : [capitalise(lower)];
}

export const inflection: Inflection = {
  lemmasOf(word) {
    const { nouns, finite, others } = read(word);
    return [...finite, ...others, ...nouns.slice(1)];
  },
  lemmasAt,
  // The Swiss, and capitals, write ss.
  fold: (word) => (word.includes('ß') ? word.replaceAll('ß', 'ss') : word),
  headwordsOf,
  guessesFor,
};

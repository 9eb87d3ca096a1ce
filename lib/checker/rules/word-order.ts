import { is } from '../grammar/neighbours';
import { isAdjectiveOf } from '../grammar/noun-phrase';
import { formOf, mayBeFinite } from '../grammar/verb-forms';
import { COLOURS, NATIONALITIES } from '../lexicon/adjective-kinds';
import { inflect, merge } from '../lexicon/inflection';
import { mistake, type Check, type RuleFamily } from '../rule';

/** "Mi favorita comida", "un rojo coche". */
const adjectiveFirst: Check = (token) => {
  const { adjective, previous, next } = token;
  if (!adjective || !next.noun || next.adjective || next.particle || previous.noun) return null;
  const isFavourite = isAdjectiveOf(token, 'favorito') && previous.determiner !== null;
  const isPlaced = is(previous, 'un una') || formOf(previous, 'tener comer gustar') !== undefined;
  const isClassifying = isAdjectiveOf(token, NATIONALITIES)
    ? isPlaced || previous.determiner !== null
    : isAdjectiveOf(token, COLOURS) && isPlaced;
  if (!isFavourite && (!isClassifying || mayBeFinite(next) || (next.noun.isPerson && token.noun)))
    return null;
  return mistake(
    [token, next],
    `${next.word} ${inflect(adjective.lemma, merge(adjective, next.noun))}`,
    {
      concept: 'word-order',
      hint: `Where does an adjective like “${token.word}” stand in Spanish?`,
      rule: 'Adjectives that classify, such as colours, nationalities and “favorito”, follow their noun.',
    },
  );
};

export const family: RuleFamily = { stage: 'idiom', checks: [adjectiveFirst] };

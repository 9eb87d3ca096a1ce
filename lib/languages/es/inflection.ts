import { byEndings } from '@/lib/core/marks/by-endings';
import { oneOf } from '@/lib/core/marks/form-tables';
import { isCapitalised, wordAfter, wordBefore } from '@/lib/core/marks/written-words';
import type { Inflection, WrittenWord } from '@/lib/core/ports/inflection';
import { verbsOf, wholeForms } from './inflection-verbs';

const isSmallWord = oneOf('como para entre sobre bajo nada una uno unas cerca fuera tarde solo');
const leadsToVerb = oneOf('no que quien nunca siempre también tampoco ya cuando donde si porque');
const followsVerb = oneOf('el la los las un una unos unas mi mis tu tus su sus que mucho muy bien');
const isArticle = oneOf('el del al un una unos unas su sus');
const isReflexive = oneOf('me te se nos');
const isObject = oneOf('lo la los las le les');
const isSeldomVerb = oneOf('una uno unas para entre sobre');
const isInfinitive = (word: string): boolean => /[aeií]r$/.test(word);
const LOOKS_INFLECTED = /(?:[aeo]s|[áéíó]|[ae]n|ron|ndo|ste|aba|go|zco)$/;

/** These pick the words to ask the lexicon about, and stand alone only for those it does not know. */
const rules = byEndings({
  nominals: `-: s es; o: a as; z: ces; ón: ones ona onas; án: anes ana anas; és: eses esa esas;
    ín: ines ina inas; én: enes; ús: uses; ún: unes; ás: ases; or: ora oras; ol: ola olas`,
  verbs: verbsOf,
  irregularNominals: `bueno: buen; malo: mal; grande: gran; primero: primer; tercero: tercer;
    alguno: algún; ninguno: ningún; joven: jóvenes; examen: exámenes; imagen: imágenes; origen: orígenes;
    crimen: crímenes; orden: órdenes; margen: márgenes; volumen: volúmenes; resumen: resúmenes;
    carácter: caracteres; régimen: regímenes; este: esta estos estas; ese: esa esos esas`,
});

/** "Una tarde vino mi tía": a noun or an adjective is seldom followed by a possessive or by "un". */
function takesNounPhrase(words: WrittenWord[], at: number): boolean {
  const after = wordAfter(words, at)?.lower ?? '';
  return !isSmallWord(words[at]?.lower) && /^(?:mis?|tus?|sus?|una?)$/.test(after);
}

/** A bare noun seldom stands here, so "trabajo en Madrid" and "Juan habla" have verbs. */
function standsAsVerb(words: WrittenWord[], at: number): boolean {
  const [before, after] = [wordBefore(words, at), wordAfter(words, at)];
  if (isSmallWord(words[at]?.lower)) return false;
  if (followsVerb(after?.lower)) return true;
  if (before) return leadsToVerb(before.lower) || (isCapitalised(before) && !before.opensSentence);
  return Boolean(words[at]?.opensSentence) && /^(en|con|a|al|por|desde)$/.test(after?.lower ?? '');
}

/** "Cree" and "creo" are of creer: a subjunctive is rarer, and so is the -ar verb of such a pair. */
function lessRareVerbs(lemmas: string[], word: string): string[] {
  const hasRival = /(?:o|e[sn]?)$/.test(word) && lemmas.some((lemma) => /[ei]r$/.test(lemma));
  return hasRival ? lemmas.filter((lemma) => !lemma.endsWith('ar')) : lemmas;
}

export const inflection: Inflection = {
  lemmasOf: rules.lemmasOf,
  settle(lemmas, words, at) {
    const before = wordBefore(words, at)?.lower;
    if (isReflexive(before) && !isObject(words[at]?.lower)) return lemmas.filter(isInfinitive);
    const [likeliest = ''] = lemmas;
    const isSettled = isSeldomVerb(words[at]?.lower) || isArticle(before);
    if (!isSettled && lemmas.some(isInfinitive)) return null;
    return lemmas.filter((lemma) => lemma === likeliest || !isInfinitive(lemma));
  },
  choose(all, words, at) {
    const lemmas = lessRareVerbs(all, words[at]?.lower ?? '');
    const [likeliest = ''] = lemmas;
    const isParticiple = /(?:[aií]d|ch|ist|ert|uest|uelt|rit)[oa]s?$/.test(words[at]?.lower ?? '');
    const verbs = lemmas.filter(isInfinitive);
    if (verbs.length > 0 && !isParticiple && takesNounPhrase(words, at)) return verbs.slice(0, 1);
    // "El partido" is a noun, whatever verb it came from.
    const isNoun = isArticle(wordBefore(words, at)?.lower);
    const mayBeVerb =
      !isNoun && !isInfinitive(likeliest) && (isParticiple || standsAsVerb(words, at));
    return lemmas.filter((lemma) => lemma === likeliest || !isInfinitive(lemma) || mayBeVerb);
  },
  headwordsOf: (entry) => [entry.replace(/^(\S*[aeií]r)se(?= |$)/, '$1')],
  // Rules alone cannot guess, so this only says which words to ask the lexicon about.
  guessesFor: (word) => (LOOKS_INFLECTED.test(word) || wholeForms(word).length > 0 ? [word] : []),
};

import { conjugateNaively, guessInfinitives, type Tense } from './conjugator';
import { withoutMarks } from './letters';
import type { Lexicon } from './lexicon';
import { isCommonVerb } from './verbs';

/** Voseo: "tenés", "mirá", "sentate", "decímelo". */
export function isVoseo(word: string, lexicon: Lexicon): boolean {
  const stem =
    /^(.+[áéí])s?$/.exec(word)?.[1] ??
    /^(.+[aeiáéí])(?:me|te|nos|l[oae]s?|(?:me|te|se)l[oa]s?)$/.exec(word)?.[1];
  if (!stem) return false;
  const infinitive = `${stem.slice(0, -1)}${withoutMarks(stem.slice(-1))}r`;
  return /[áéí]s?$/.test(word) ? lexicon.isInfinitive(infinitive) : isCommonVerb(infinitive);
}

/** Diminutives, superlatives and prefixed words, which no dictionary lists in full. */
export function isDerived(word: string, lexicon: Lexicon): boolean {
  const isKnown = (base: string): boolean => lexicon.spellingsOf(base).length > 0;
  const unprefixed = word.replace(
    /^(s[uú]per|mini|mega|micro|multi|anti|hiper|ultra|semi|auto|ex|ciber|video|re(?=.{5}))/,
    '',
  );
  if (unprefixed !== word && unprefixed.length > 3 && lexicon.read(unprefixed).isCommon)
    return true;
  const stem = /^(.{2,}?)(?:it|ill|ísim|az|ot|ic)[oae]s?$/.exec(word)?.[1];
  if (!stem || (/(ic[oae]|ite)s?$/.test(word) && !/tic[oa]s?$/.test(word))) return false;
  const stems = [
    stem,
    stem.replace(/e?c$/, ''),
    stem
      .replace(/qu$/, 'c')
      .replace(/gu$/, 'g')
      .replace(/(?<!qu)c$/, 'z'),
    stem.replace(/qu$/, 'c'),
  ];
  return stems.some(
    (base) =>
      base.length > 2 && ['', 'o', 'a', 'e', 'os', 'io', 'ia'].some((end) => isKnown(base + end)),
  );
}

/** The real form behind a verb conjugated as if it were regular: "sabo", "piensamos", "hacido". */
export function findIrregularForm(
  word: string,
  lexicon: Lexicon,
): { form: string; lemma: string } | null {
  // "Hicistes" borrows the -s that tú has in every other tense.
  const preterite = word.endsWith('stes') ? lexicon.read(word.slice(0, -1)).verbs[0] : undefined;
  if (preterite) return { form: word.slice(0, -1), lemma: preterite.lemma };
  for (const lemma of guessInfinitives(word).filter(isCommonVerb)) {
    const real = lexicon.conjugationOf(lemma);
    for (const stem of new Set([lemma.slice(0, -2), real.present[2]?.slice(0, -1) ?? ''])) {
      for (const [tense, forms] of Object.entries(conjugateNaively(lemma, stem))) {
        const person = forms.findIndex(
          (form) =>
            withoutMarks(form) === withoutMarks(word) && (form === word || !/[áéíóú]/.test(word)),
        );
        const form = real[tense as Tense][person];
        if (form) return { form, lemma };
      }
    }
  }
  return null;
}

/** Letters that sound alike in Spanish, and spellings carried over from English. */
const CONFUSIONS: [RegExp, string][] = [
  [/([^aeiou])\1/g, '$1'],
  [/mm/g, 'nm'],
  [/ph/g, 'f'],
  [/th/g, 't'],
  [/ch/g, 'c'],
  [/ch/g, 'qu'],
  [/ti(?=[oó]n|[ae])/g, 'ci'],
  [/qu(?=[aeo])/g, 'cu'],
  [/y/g, 'i'],
  [/y/g, 'll'],
  [/ll/g, 'y'],
  [/b/g, 'v'],
  [/v/g, 'b'],
  [/[sz](?=[eiéí])/g, 'c'],
  [/[cs]/g, 'z'],
  [/[cz]/g, 's'],
  [/sc/g, 'c'],
  [/g(?=[eiéí])/g, 'j'],
  [/j(?=[eiéí])/g, 'g'],
  [/c(?=[eé])/g, 'qu'],
  [/g(?=[eéií])/g, 'gu'],
  [/^h/g, ''],
  [/^(?=[aeiou])/g, 'h'],
  [/^s(?=[cpt])/g, 'es'],
  [/n(?=[bp])/g, 'm'],
  [/r/g, 'rr'],
  [/nt(?=s?$)/g, 'nte'],
];

export function soundAlikes(word: string): string[] {
  const once = (written: string): string[] =>
    CONFUSIONS.flatMap(([pattern, replacement]) =>
      [...written.matchAll(pattern)].map(
        ({ 0: found, 1: group = '', index }) =>
          written.slice(0, index) +
          replacement.replace('$1', group) +
          written.slice(index + found.length),
      ),
    );
  const undoubled = word.replace(/([^aeiourlc])\1/g, '$1');
  return [...once(word), ...(undoubled === word ? [] : once(undoubled))];
}

/** Slips of one letter, the likeliest kind first. The first letter is seldom the wrong one. */
export function slips(word: string): string[][] {
  const places = Array.from({ length: word.length }, (_, index) => index + 1);
  const put = (letters: string, skipped: number, at: number): string[] =>
    [...letters].map((letter) => word.slice(0, at) + letter + word.slice(at + skipped));
  const letters = 'abcdefghijlmnopqrstuvxyz';
  const isVowel = (at: number): boolean => /[aeiouáéíóú]/.test(word.charAt(at));
  return [
    places.map(
      (at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
    ),
    [
      ...[0, ...places].filter(isVowel).flatMap((at) => put('aeiou', 1, at)),
      ...places.flatMap((at) => put(letters, 0, at)),
      ...places.map((at) => word.slice(0, at) + word.slice(at + 1)),
    ],
    places.filter((at) => !isVowel(at)).flatMap((at) => put(letters, 1, at)),
  ];
}

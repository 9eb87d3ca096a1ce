import { endingRules, formTable, lazily, oneOf, splitList } from '@/lib/core/marks/form-tables';
import { ODD_FORMS, STRONG_VERBS } from './inflection-strong-verbs';

const SEPARABLE = `ab an auf aus bei dar durch ein entgegen fern fest fort frei heim her heran herauf
  heraus herein herum herunter hervor hin hinauf hinaus hinein hinunter hinzu hoch kennen los mit nach
  nieder raus rein runter statt teil um unter über vor voran voraus vorbei wahr weg weh weiter wieder zu
  zurecht zurück zusammen`;
const INSEPARABLE = 'be emp ent er ge hinter miss über um unter durch ver voll wider wieder zer';
export const isParticle = oneOf(SEPARABLE);
const isPrefix = oneOf(INSEPARABLE);
const LONGEST_PREFIX = 8;
const oddForms = formTable(ODD_FORMS);

const strong = lazily(() => {
  const finite = new Map<string, string>();
  const participles = new Map<string, string>();
  for (const row of STRONG_VERBS.split(';')) {
    const [verb = '', present = '', pasts = '', participle = ''] = splitList(row);
    const add = (stem: string, endings: string[]): void => {
      for (const ending of endings) finite.set(stem + ending, verb);
    };
    // A stem with an umlaut gives no command, and "fäll" or "träg" is no form.
    if (present !== '-') add(present, /ä[^t]*$|ö/.test(present) ? ['t', 'st'] : ['', 't', 'st']);
    for (const past of pasts.split(',')) {
      const endings = past.endsWith('e')
        ? ['', 'n', 'st', 't']
        : ['', 'en', 'st', 't', 'est', 'et'];
      add(past, /[äöü]|i/.test(past) && !past.endsWith('e') ? [...endings, 'e'] : endings);
    }
    participles.set(participle, verb);
  }
  return { finite, participles, verbs: new Set(participles.values()) };
});

const weak = endingRules(
  `en: e st t te test ten tet; eln: le ele elst elt elte eltest elten eltet;
  ern: ere erst ert erte ertest erten ertet`,
);
/** Only some stems take an e before their ending: "arbeitet", "öffnete", but not "bietet" of "bien". */
const LINKING_E = /^(.+(?:[dt]|[^aeiouäöülrhmn][mn]|chn))e(?:s?t|te(?:st|n|t)?)$/;

function weakVerbsOf(word: string): string[] {
  const linked = LINKING_E.exec(word)?.[1];
  // "Bieten" and "leiten" have a t of their own; a strong verb has no weak past.
  const isPast = (verb: string): boolean => /^te/.test(word.slice(verb.length - 2));
  return [...(linked ? [`${linked}en`] : []), ...weak(word)].filter(
    (verb) =>
      !(
        isPast(verb) &&
        strong().verbs.has(verb) &&
        !/^(schaff|häng|lösch|back|saug|woll)/.test(verb)
      ),
  );
}

/** Reads what follows each prefix that a word may have, and puts the prefix back. */
function afterPrefix(
  word: string,
  isKind: (prefix: string) => boolean,
  read: (rest: string) => readonly string[],
): string[] {
  const verbs: string[] = [];
  for (let at = 2; at <= Math.min(LONGEST_PREFIX, word.length - 3); at++) {
    const prefix = word.slice(0, at);
    if (isKind(prefix)) for (const verb of read(word.slice(at))) verbs.push(prefix + verb);
  }
  return verbs;
}

const listed = (verb: string | undefined): string[] => (verb ? [verb] : []);

function unseparated(word: string): string[] {
  const simple = (form: string): string[] => [
    ...oddForms(form),
    ...listed(strong().finite.get(form)),
  ];
  return [...simple(word), ...afterPrefix(word, isPrefix, simple)];
}

export function strongVerbsOf(word: string): string[] {
  return [...unseparated(word), ...afterPrefix(word, isParticle, unseparated)];
}

export function finiteVerbsOf(word: string): string[] {
  if (strong().verbs.has(word)) return [];
  const irregular = strongVerbsOf(word);
  const isSimple = strong().finite.has(word) || oddForms(word).length > 0;
  return isSimple ? irregular : [...irregular, ...weakVerbsOf(word)];
}

function simpleParticiplesOf(word: string): string[] {
  const { participles } = strong();
  const strongOf = (rest: string): string[] => listed(participles.get(rest));
  const rest = word.startsWith('ge') ? word.slice(2) : '';
  if (participles.has(rest))
    return [
      ...strongOf(rest),
      ...afterPrefix(word, isPrefix, strongOf).filter((verb) => /^ge(fallen|raten)$/.test(verb)),
    ];
  return [
    ...(/^(be|emp|ge|miss|ver)/.test(word) ? strongOf(word) : []),
    ...afterPrefix(word, isPrefix, strongOf),
    ...(/^(be|ent|er|ge|über|unter|ver|wi[e]?der|zer).+t$|iert$/.test(word)
      ? weakVerbsOf(word)
      : []),
    // "Gehört" may be of hören, but "gefällt" and "gerät" are strong verbs' own.
    ...(rest.endsWith('t') && !strong().finite.has(rest) ? weakVerbsOf(rest) : []),
  ];
}

/** Participles and infinitives with "zu", to which no particle further on belongs. */
export function nonFiniteVerbsOf(word: string): string[] {
  const withZu = (rest: string): string[] => (/^zu.{2,}n$/.test(rest) ? [rest.slice(2)] : []);
  return [
    ...simpleParticiplesOf(word),
    ...afterPrefix(word, isParticle, (rest) => [...simpleParticiplesOf(rest), ...withZu(rest)]),
    ...(/.{3}[elr]nd$/.test(word) ? [word.slice(0, -1)] : []),
  ];
}

import { byEndings } from '@/lib/core/marks/by-endings';
import { wordAfter, wordBefore } from '@/lib/core/marks/written-words';
import type { Inflection } from '@/lib/core/ports/inflection';

const ONE_VOWEL = /(?<![aeiou])([aeou])([^aeiouwj])$/;

/** A stem as it is spelt with no ending: "boom" from "bom-en", "kat" from "katt-en". */
function closed(stem: string): string[] {
  if (/([^aeiou])\1$/.test(stem)) return [stem.slice(0, -1)];
  const long = stem.replace(ONE_VOWEL, '$1$1$2');
  return [long.replace(/v$/, 'f').replace(/z$/, 's')];
}

/** The other way: "maken" from "maak", "zitten" from "zit". */
function infinitivesOf(stem: string): string[] {
  if (/[aeiou].*e[lrn]$/.test(stem) && !/ee.$/.test(stem)) return [`${stem}en`];
  if (/(?<![aeiou])[aeiou][^aeiouwj]$/.test(stem)) return [`${stem}${stem.at(-1)}en`];
  const open = stem.replace(/([aeou])\1(?=[^aeiou]$)/, '$1');
  return [`${open}en`, `${open.replace(/f$/, 'v').replace(/s$/, 'z')}en`];
}

function nominalsOf(word: string): string[] {
  if (/(?:'|e[lrnm]?)s$/.test(word)) return [word.replace(/'?s$/, '')];
  if (word.endsWith('heden')) return [word.replace(/heden$/, 'heid')];
  const [, stem] = /^(.{3,})en?$/.exec(word) ?? [];
  return stem ? closed(stem) : [];
}

function verbsOf(word: string): string[] {
  const stems = [
    /^(.{3,})t$/,
    /^(.{3,})[dt]en?$/,
    /^ge(.{3,})[dt]$/,
    /^ge(.{2,}[dt])$/,
    /^((?:be|ver|ont|her).{3,})d$/,
  ];
  return stems.flatMap((pattern) => pattern.exec(word)?.slice(1) ?? []).flatMap(infinitivesOf);
}

const rules = byEndings({
  nominals: nominalsOf,
  verbs: verbsOf,
  irregularNominals: `kind: kinderen; ei: eieren; stad: steden; dag: dagen; weg: wegen; glas: glazen; schip: schepen;
    goed: beter betere best beste`,
  irregularVerbs: `zijn: ben bent is was waren geweest; hebben: heb hebt heeft had hadden gehad;
    gaan: ga gaat ging gingen gegaan; staan: sta staat stond stonden gestaan; doen: doe doet deed deden gedaan;
    zien: zie ziet zag zagen gezien; komen: kom komt kwam kwamen gekomen; kunnen: kan kunt kon konden;
    willen: wil wilde wilden; worden: werd werden geworden; eten: at aten gegeten; drinken: dronk dronken gedronken;
    geven: gaf gaven gegeven; nemen: nam namen genomen; spreken: sprak spraken gesproken; lezen: las lazen gelezen;
    schrijven: schreef schreven geschreven; blijven: bleef bleven gebleven; kijken: keek keken gekeken;
    kopen: kocht kochten gekocht; denken: dacht dachten gedacht; brengen: bracht brachten gebracht;
    vinden: vond vonden gevonden; lopen: liep liepen gelopen; slapen: sliep sliepen geslapen; weten: wist wisten geweten;
    zeggen: zei zeiden; zitten: zat zaten gezeten; krijgen: kreeg kregen gekregen`,
  ownWords:
    'niet deze onze geen toen even tegen tussen binnen buiten boven beneden morgen samen alleen',
  seldomVerbs: 'staat namen kom',
  beforeNouns: 'de een mijn onze',
  beforeVerbs: 'ik jij je hij zij ze wij we',
});

export const inflection: Inflection = {
  ...rules,
  lemmasAt(words, at) {
    // The bare stem is a verb's only beside "ik": "ik werk", but "het werk".
    const isFirstPerson = [wordBefore(words, at), wordAfter(words, at)].some(
      (word) => word?.lower === 'ik',
    );
    return [
      ...rules.lemmasAt(words, at),
      ...(isFirstPerson ? infinitivesOf(words[at]?.lower ?? '') : []),
    ];
  },
};

import { endingRules, formTable, oneOf } from '@/lib/core/marks/form-tables';

const SHARED = 'o a as amos áis an e es emos éis en';
const byEnding = endingRules(
  `ar: ${SHARED} ar ás á é aste ó asteis aron aba abas ábamos abais aban ara aras áramos arais aran ase
    ases ásemos aseis asen aré arás ará aremos aréis arán aría arías aríamos aríais arían ando ado ada
    ados adas ad;
  er: er és é ed eré erás erá eremos eréis erán ería erías eríamos eríais erían;
  ir: ir ís id iré irás irá iremos iréis irán iría irías iríamos iríais irían;
  er ir: ${SHARED} í iste ió imos isteis ieron ía ías íamos íais ían iera ieras iéramos ierais ieran
    iese ieses iésemos ieseis iesen iendo ido ida idos idas yó yeron yendo yera yeras yéramos yeran
    yese yesen íste ímos ísteis ído ída ídos ídas`,
  1,
);

/** Undoes the change of a stem's vowel, and then that of its spelling. */
const VOWELS: [RegExp, string][] = [
  [/(?:ie|^ye|i)(?=[^aeiou]*(?:gu)?[aei]r$)/, 'e'],
  [/ie(?=rir$)/, 'i'],
  [/(?:^hue|[uü]e|u)(?=[^aeiou]*(?:[gq]u)?[aei]r$)/, 'o'],
  [/ue(?=gu?ar$)/, 'u'],
  [/í/, 'i'],
  [/ú/, 'u'],
];
const respell = endingRules(
  'car: quar; gar: guar; guar: güar; zar: car; cer: zcer zer; cir: zcir zir; ger: jer; gir: jir; guir: gir; uir: uyir',
  1,
);

/** The stems of irregular verbs, which their compounds share. */
const byStem = endingRules(
  `tener: teng tuv tendr; venir: veng vin vendr; poner: pong pus pondr puest; hacer: hag hic hiz har hech;
  decir: dig dij dir dich; traer: traig traj; caer: caig; salir: salg saldr; valer: valg valdr;
  ducir: duj; poder: pud podr; querer: quis querr; saber: sep sup sabr; caber: quep cup cabr;
  andar: anduv; estar: estuv; haber: hub habr hay; oír: oig oy o oir; reír: rí ri re reir; ver: ve vist;
  olver: uelt; scribir: scrit; brir: biert; morir: muert; romper: rot; imprimir: impres; freír: frit frí`,
  0,
);
const isIrregularEnding =
  oneOf(`o a os as amos áis an e es en é ás á emos éis án ía ías íamos íais ían
  iste imos isteis ieron eron iera ieras iéramos ierais ieran iese iesen era eras éramos eran ese esen
  iendo endo í ó íste ímos ís ído`);

export const wholeForms = formTable(`
  ser: soy eres sos es somos sois son era eras éramos erais eran sea seas seamos seáis sean sé;
  ser ir: fui fuiste fue fuimos fuisteis fueron fuera fueras fuéramos fuerais fueran fuese fuesen;
  ir: voy vas va vamos vais van iba ibas íbamos ibais iban vaya vayas vayamos vayáis vayan ve id ido
    yendo iré irás irá iremos iréis irán iría irías iríamos irían vámo;
  estar: estoy están esté estés estén; haber: he has ha hemos han hay; saber: sé; ver: vi vio ves veis;
  dar: doy dais di diste dio dimos disteis dieron diera dieras diéramos dieran diese deis;
  decir: di; hacer: haz; poner: pon; salir: sal; tener: ten; venir: ven`);

function conjugated(word: string): string[] {
  const lemmas = [...wholeForms(word)];
  for (let at = Math.max(1, word.length - 7); at < word.length; at++) {
    if (isIrregularEnding(word.slice(at))) lemmas.push(...byStem(word.slice(0, at)));
  }
  for (const regular of byEnding(word)) {
    const stems = VOWELS.filter(([vowel]) => vowel.test(regular));
    for (const lemma of [regular, ...stems.map(([from, to]) => regular.replace(from, to))]) {
      lemmas.push(lemma, ...respell(lemma));
    }
  }
  return lemmas;
}

const PRONOUN = /(?<=..)(?:me|te|se|nos|os|l[aeo]s?)$/;
const UNSTRESSED: Record<string, string> = { á: 'a', é: 'e', í: 'i', ó: 'o', ú: 'u' };

/** Only an infinitive, a gerund or a command carries pronouns, and a long one shows it by an accent. */
function lessPronouns(word: string): string[] {
  const once = word.replace(PRONOUN, '');
  if (once === word) return [];
  return [once, once.replace(PRONOUN, '')]
    .filter((verb) => /[áéíóú]|r$/.test(verb) || verb.length <= 3)
    .flatMap((verb) => [verb, verb.replace(/[áéíóú]/, (vowel) => UNSTRESSED[vowel] ?? vowel)]);
}

export function verbsOf(word: string): string[] {
  const bare = lessPronouns(word);
  const infinitives = bare.filter((verb) => verb.endsWith('r'));
  return [...new Set([...infinitives, ...[word, ...bare].flatMap(conjugated)])];
}

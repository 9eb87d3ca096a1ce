import { endingRules, formTable, oneOf } from '@/lib/core/marks/form-tables';

const PLAIN: Record<string, string> = { ä: 'a', ö: 'o', ü: 'u' };
const lessUmlaut = (word: string): string =>
  word.replace(/[äöü](?=u?[^aeiouäöü]*(?:e[lnr])?$)/, (vowel) => PLAIN[vowel] ?? vowel);

/** Elsewhere -er makes another noun: a Spieler is no plural of Spiel. */
const PLURAL_IN_ER =
  /(kind|bild|^ei|feld|geld|lied|licht|kleid|gesicht|geist|brett|schild|rind|nest|schwert|gespenst|männ|häus|büch|^länd|sländ|wört|dörf|gläs|blätt|räd|bäd|däch|fäch|löch|wäld|gött|völk|ämt|schlöss|tüch|hühn|kälb|gräb|gräs|ränd|münd|würm|hörn|körn|kräut|hölz|täl|bänd|güt|tüm|mäl|lämm)ern?$/;
const UMLAUT_ONLY =
  /(äpfel|väter|mütter|brüder|töchter|vögel|mäntel|nägel|mängel|äcker|klöster|gärten|häfen|böden|öfen|läden|schäden|fäden|kästen|gräben|bögen|mägen)n?$/;
/** Nouns that look like a plural of a shorter one. */
const isOwnNoun = oneOf(`reise küche kuchen ecke rate note kohle akte spitze röhre masse rasse tanne
  kante karte liste lüge miete sorte stärke weide wiese rinde ware weile zeche bote pate gabe summe
  ende erde leiste spalte quelle rolle stelle decke falle bürge würde hölle kasse presse bahre etage
  laute muse mode pole kreisel ehre eile eis eisen regen reis ruhe wette watte rente tonne lücke`);

const nounEndings = endingRules(
  `-: e en s es; e: en ens; el: eln; er: ern; in: innen; is: isse issen isses; us: usse ussen en;
  eum: een; ium: ien; trum: tren; tum: ten; ma: men; al: alien`,
);
const irregularNouns =
  formTable(`herz: herzens; konto: konten; villa: villen; pizza: pizzen; visum: visa;
  praktikum: praktika; risiko: risiken; saal: säle sälen; album: alben; bau: bauten; herr: herrn`);

export function nounsOf(word: string): string[] {
  if (isOwnNoun(word)) return [];
  if (word.endsWith('en') && isOwnNoun(word.slice(0, -1))) return [word.slice(0, -1)];
  const nouns = [...irregularNouns(word), ...nounEndings(word).sort((a, b) => b.length - a.length)];
  const stem = word.replace(PLURAL_IN_ER.test(word) ? /ern?$/ : /en?$/, '');
  if (UMLAUT_ONLY.test(word)) nouns.push(lessUmlaut(word.replace(/(?<=e[lr])n$/, '')));
  else if (stem !== word) nouns.push(stem, lessUmlaut(stem));
  return nouns;
}

const irregularAdjectives = formTable(`gut: besser best; viel: mehr meist; gern: lieber liebst;
  hoch: hoh höher höchst; nah nahe: näher nächst; groß: größt; teuer: teur teurer; sauer: saur;
  euer: eur`);
const degrees = endingRules('-: er st est; e: er st est; el: l ler', 3);
/** These take no ending, so "malen", "sicher" and "schonen" are not theirs. */
const takesNoEnding =
  oneOf(`mal sich schon ab an auf aus bei da ein er es hin her man mit nach nie ob
  oft so um und vor was wer weg weil wo zu leid gar dank teil statt lieg fern sein`);

/** A word less the ending that it has before a noun. */
export function lessCase(word: string): string | null {
  return /^(.{3,}?)e[mnrs]?$/.exec(word)?.[1] ?? null;
}

export function adjectivesOf(word: string): string[] {
  const stem = lessCase(word);
  const plain = stem ? [stem, `${stem}e`] : [];
  const graded = (stem ? [word, stem] : [word]).flatMap((form) => [
    ...irregularAdjectives(form),
    ...degrees(form).flatMap((each) => [each, lessUmlaut(each)]),
  ]);
  return [...plain, ...graded].filter((each) => !takesNoEnding(each));
}

const isCommonAdjective =
  oneOf(`alt bald billig blau böse breit bunt dick dumm dunkel dünn eng falsch
  fast faul früh ganz gelb genau gern gesund groß grün gut hart heiß hell heute hier hoch hübsch immer
  jetzt jung kalt klar klein klug krank kurz lang laut leer leicht leider leise manchmal müde nah nass
  nett neu nie oft rot sauber sauer scharf schlecht schnell schon schön schwach schwarz schwer sehr
  sicher spät stark süß teuer tief toll viel vielleicht voll warm weich weiß weit`);
const isNounTwin =
  oneOf(`essen leben wissen treffen rennen schreiben vertrauen unternehmen verhalten
  vermögen verfahren verbrechen ansehen einkommen wagen regen laden braten husten rasen morgen schaden
  zahlen fragen reisen kosten sorgen fliegen weichen graben rahmen tropfen streifen haken`);

export function looksLikeNoNoun(word: string): boolean {
  return isCommonAdjective(word) || /([elr]n|ig|lich|isch|bar|sam|los|haft|voll)$/.test(word);
}

/** Whether a capital that a spreadsheet may have added can be dropped without making another word. */
export function mayLoseCapital(word: string): boolean {
  return looksLikeNoNoun(word) && !isNounTwin(word);
}

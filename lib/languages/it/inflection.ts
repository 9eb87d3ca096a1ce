import { byEndings } from '@/lib/core/marks/by-endings';
import { endingRules, joined } from '@/lib/core/marks/form-tables';
import type { Inflection } from '@/lib/core/ports/inflection';

const future = (stem: string): string =>
  joined(stem, 'ò ai à emo ete anno ei esti ebbe emmo este ebbero');
const past = (stem: string): string => joined(stem, 'vo vi va vamo vate vano sse ssero');
const participle = (stem: string): string => joined(stem, 'o a i e');

const regular = endingRules(
  `are: o i a iamo ate ano ino ando ò arono ${past('a')} ${future('er')} ${participle('at')};
  care: chi chiamo chino ${future('cher')}; gare: ghi ghiamo ghino ${future('gher')};
  iare: i iamo ino; ciare: ${future('cer')}; giare: ${future('ger')};
  ere: o i e iamo ete ono ano endo ${past('e')} ${future('er')} ${participle('ut')};
  ire: o i e iamo ite ono ano endo ì irono isco isci isce iscono isca ${past('i')} ${future('ir')} ${participle('it')};
  endere: ${participle('es')}; idere: ${participle('is')}; udere: ${participle('us')};
  enere: engo ieni iene engono enga ${future('err')}; enire: engo ieni iene engono enga enuto enuta enuti ${future('err')}`,
  1,
);
const PRONOUN = /(?<=[aei]r|ndo)(?:(?:me|te|se|ce|ve|glie)?(?:l[oaie]|ne)|[mtscv]i|gli)$/;

function verbsOf(word: string): string[] {
  const verb = word.replace(PRONOUN, '');
  return verb !== word && verb.endsWith('r') ? [`${verb}e`, ...regular(word)] : regular(verb);
}

/** Among nouns -a and -o part two words, as in casa and caso, so only adjectives swap them. */
const FEMININE =
  /(?:os|ic|iv|at|ut|it|an|ari|issim|^(?:bell|buon|nuov|piccol|alt|bass|lung|cald|fredd|ross|ner|bianc|giall|vecchi|stanc|car|brutt|content|pien|vuot|ricc|pover|prim|ultim|molt|tutt|quest|ver|sicur|liber|lent|pront|brav))h?[ae]$/;
const plurals = endingRules(
  'o: i; e: i; a: e; io: i; co: chi; go: ghi; ca: che; ga: ghe; cia: ce; gia: ge; ista: isti; ma: mi',
  3,
);

function nominalsOf(word: string): string[] {
  const masculine = FEMININE.test(word) ? [word.replace(/h?[ae]$/, 'o')] : [];
  return [...plurals(word), ...masculine];
}

export const inflection: Inflection = {
  ...byEndings({
    nominals: nominalsOf,
    verbs: verbsOf,
    irregularNominals: `uomo: uomini; uovo: uova; braccio: braccia; dito: dita; zio: zii; zia: zie; via: vie;
      bello: bel bei begli; buono: buon; grande: gran; mano: mani; ora: ore; casa: case; caso: casi`,
    irregularVerbs: `essere: sono sei è siamo siete ero eri era eravamo erano fu furono sia siano fosse fossero ${future('sar')} ${participle('stat')};
      avere: ho hai ha abbiamo hanno abbia abbiano ebbe ${future('avr')}; andare: vado vai va vanno vada ${future('andr')};
      fare: faccio fai fa facciamo fate fanno faccia facendo fece ${past('face')} ${future('far')} ${participle('fatt')};
      dire: dico dici dice diciamo dite dicono dica dicendo disse detto detta ${past('dice')};
      stare: sto stai sta stanno stia ${future('star')}; dare: do dà danno dia diede ${future('dar')};
      potere: posso puoi può possiamo possono possa ${future('potr')}; volere: voglio vuoi vuole vogliamo vogliono ${future('vorr')};
      dovere: devo devi deve dobbiamo devono debba ${future('dovr')}; sapere: so sai sa sappiamo sanno sappia ${future('sapr')};
      uscire: esco esci esce escono esca; bere: bevo bevi beve beviamo bevete bevono bevuto ${past('beve')};
      vedere: visto vista visti vide ${future('vedr')}; mettere: messo messa messi mise; scrivere: scrisse ${participle('scritt')};
      leggere: letto letta lesse; aprire: ${participle('apert')}; chiedere: chiesto chiese; rispondere: risposto rispose;
      vivere: vissuto visse; nascere: nacque ${participle('nat')}; morire: muore muoiono morto morta; perdere: perso persa;
      rimanere: rimango rimangono ${participle('rimast')}; scegliere: scelgo scelgono scelto; piacere: piaccio piacciono piaciuto piaciuta`,
    ownWords:
      'come dove mentre sempre anche prima dopo molto poi ieri oggi fuori quasi forse bene male mai alle dalle delle nelle sulle',
    seldomVerbs: `sei era stato stati faccia danno vista messa letto porta porto conto gioco posto sale parte parti
      pesca piano cena lavoro viaggio regalo sogno fine entro sera lava legge cucina volo canto cara caro`,
    beforeNouns: `il i un uno una un' del della dei delle al alla ai nel nella sul sulla dal dalla mio mia tuo tua suo sua`,
    beforeVerbs: 'io tu lui lei noi voi non mi ti si ci vi ho hai ha abbiamo avete hanno è',
  }),
  headwordsOf: (entry) => [entry.replace(/^(\S{2,}[aei]r)si(?= |$)/, '$1e')],
};

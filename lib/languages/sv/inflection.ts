import { byEndings } from '@/lib/core/marks/by-endings';
import type { Inflection } from '@/lib/core/ports/inflection';

export const inflection: Inflection = byEndings({
  nominals: `-: en et ar arna er erna ens ets t are ast aste; a: an or orna; e: en et ena ar arna;
    el: eln lar larna; are: aren arna`,
  verbs: 'a: ar ade at as ades er de te',
  irregularNominals: `man: mannen män männen; bok: böcker böckerna; hand: händer händerna; stad: städer städerna;
    land: länder länderna; fot: fötter; liten: litet lilla små; gammal: gamla äldre äldst; stor: stora större störst`,
  irregularVerbs: `vara: är varit; ha: har hade haft; gå: går gick gått; få: får fick fått; se: ser såg sett;
    göra: gör gjorde gjort; säga: sa sade sagt; komma: kom kommit; ta: tar tog tagit; ge: ger gav gett;
    veta: vet visste vetat; vilja: vill ville velat; kunna: kan kunde kunnat; bli: blir blev blivit; bo: bor bodde bott;
    äta: äter åt ätit; dricka: drack druckit; skriva: skrev skrivit; sova: sov sovit; stå: står stod stått`,
  ownWords: 'eller efter under mycket utan sedan redan inte vatten',
  beforeNouns: 'en ett min mitt din ditt',
  beforeVerbs: 'jag du han hon vi ni',
  shortestStem: 3,
});

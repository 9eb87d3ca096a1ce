import { byEndings } from '@/lib/core/marks/by-endings';
import { endingRules, joined } from '@/lib/core/marks/form-tables';
import type { Inflection } from '@/lib/core/ports/inflection';

/** Each stem with the endings of the present plural, the imperfect and the subjunctive. */
const imperfect = (...stems: string[]): string =>
  stems.map((stem) => joined(stem, 'ons ez ent ais ait ions iez aient ant e es')).join(' ');
const future = (stem: string): string => joined(stem, 'ai as a ons ez ont ais ait ions iez aient');
const participle = (stem: string): string => `${stem} ${stem}e ${stem}s ${stem}es`;

const regular = endingRules(
  `er: ${imperfect('')} ${future('er')} ${participle('é')} a èrent; ger: geons geais geait geaient geant gea;
  cer: çons çais çait çaient çant ça; yer: ie ies ient ${future('ier')};
  ir: ${imperfect('iss')} ${future('ir')} ${participle('i')} it irent;
  dre: ${imperfect('d')} ${future('dr')} ${participle('du')} d ds dit`,
);
/** Endings that a verb shares with its compounds. */
const families = endingRules(
  `prendre: prend prends ${imperfect('pren')} prenne prennent pris prise prises prit;
  mettre: met mets ${imperfect('mett')} ${future('mettr')} mis mise mises mit;
  enir: iens ient ienne iennent ${imperfect('en')} ${future('iendr')} ${participle('enu')};
  uire: uis uit uite uits uites ${imperfect('uis')} ${future('uir')};
  crire: cris ${participle('crit')} ${imperfect('criv')} ${future('crir')};
  aître: ais aît ${imperfect('aiss')} ${future('aîtr')}; connaître: ${participle('connu')}; paraître: paru;
  indre: ins ${participle('int')} ${imperfect('ign')}; cevoir: çois çoit çoivent ${imperfect('cev')} ${participle('çu')} ${future('cevr')};
  vrir: ${imperfect('vr')} ${participle('vert')}; ffrir: ${imperfect('ffr')} ${participle('ffert')};
  partir: pars part ${imperfect('part')}; sortir: sors sort ${imperfect('sort')}; sentir: sens sent ${imperfect('sent')};
  dormir: dors dort ${imperfect('dorm')}; servir: sers sert ${imperfect('serv')};
  courir: cours court couru ${imperfect('cour')} ${future('courr')}; suivre: suit suivi suivie ${imperfect('suiv')} ${future('suivr')}`,
  0,
);

function verbsOf(word: string): string[] {
  const verbs = regular(word).flatMap((verb) =>
    /è[^aeiou]+er$|e(ll|tt)er$/.test(verb)
      ? [
          verb.replace(/è(?=[^è]*$)/, 'e').replace(/([lt])\1er$/, '$1er'),
          verb.replace(/è(?=[^è]*$)/, 'é'),
        ]
      : verb,
  );
  return [...verbs, ...families(word)];
}

export const inflection: Inflection = {
  ...byEndings({
    nominals: `-: s; al: aux ale ales; ail: aux; au: aux; eu: eux; ou: oux; eux: euse euses; if: ive ives;
      er: ère ères; el: elle elles; ien: ienne iennes; é: ée ées; ant: ante antes; ent: ente entes;
      and: ande andes; ais: aise aises; ain: aine aines; teur: trice trices; eur: euse euses`,
    verbs: verbsOf,
    irregularNominals: `beau: bel belle belles; nouveau: nouvel nouvelle nouvelles; vieux: vieil vieille vieilles;
      bon: bonne bonnes; blanc: blanche blanches; long: longue longues; gros: grosse grosses;
      doux: douce douces; frais: fraîche fraîches; sec: sèche sèches; faux: fausse fausses; œil: yeux;
      petit: petite petites; joli: jolie jolies; noir: noire noires; vert: verte vertes; bleu: bleue bleues;
      fort: forte fortes; chaud: chaude chaudes; froid: froide froides; haut: haute hautes; lent: lente lentes;
      seul: seule seules; vrai: vraie vraies; plein: pleine pleines; ami: amie amies; gentil: gentille gentilles;
      lourd: lourde lourdes; meilleur: meilleure meilleures; tout: toute tous toutes; fou: folle folles`,
    irregularVerbs: `être: suis es est sommes êtes sont étais était étions étiez étaient étant été ${future('ser')} sois soit soyons soyez soient fut furent;
      avoir: ai as a avons avez ont avais avait avions aviez avaient ayant eu ${future('aur')} aie ait ayons ayez aient eut;
      aller: vais vas va vont aille aillent ${future('ir')};
      faire: fais fait faite faits faites font faisons faisais faisait faisaient faisant fasse fassent fit ${future('fer')};
      dire: dis dit dite dites ${imperfect('dis')} ${future('dir')};
      pouvoir: peux peut peuvent pu puisse puissent ${imperfect('pouv')} ${future('pourr')};
      vouloir: veux veut veulent voulu veuille veuillez ${imperfect('voul')} ${future('voudr')};
      devoir: dois doit doivent dû doive ${imperfect('dev')} ${future('devr')};
      savoir: sais sait su sache sachant ${imperfect('sav')} ${future('saur')};
      voir: vois voit voient vu vue vus ${imperfect('voy')} ${future('verr')};
      boire: bois boit boivent bu boive ${imperfect('buv')} ${future('boir')};
      croire: crois croit croient cru ${imperfect('croy')} ${future('croir')};
      lire: lis lit lu lue ${imperfect('lis')} ${future('lir')}; vivre: vis vit vécu ${imperfect('viv')} ${future('vivr')};
      falloir: faut fallait fallu faudra faudrait; pleuvoir: pleut pleuvait; naître: né née nés nées;
      mourir: meurs meurt meurent mort morte; rire: ris rit ri rions riez rient riait; plaire: plaît plaisait`,
    ownWords: `mais dans sans sous très alors après depuis plus moins puis jamais toujours pas fois mois pays temps
      fils corps comme elle elles cette notre votre pendant maintenant souvent comment parent parents argent`,
    seldomVerbs: `été lit bois vue mort morte sommes avions devant savons entre contre porte livre place marche
      montre ferme cours court part sort sens partie parties sortie entrée marché côté chose classe plante
      voyage danse cuisine forme groupe ligne note garde salle sale content contente vive`,
    beforeNouns:
      'un une des du au aux mon ma mes ton ta tes son sa ses ces cet cette notre votre nos vos',
    beforeVerbs: `je j' tu il elle on nous vous ils elles ne n' se s' me m' te t' qui ai a as ont avons avez avait`,
  }),
  fold: (word) => (word.includes('œ') ? word.replaceAll('œ', 'oe') : word),
};

import { byEndings } from '@/lib/core/marks/by-endings';
import { joined } from '@/lib/core/marks/form-tables';
import type { Inflection } from '@/lib/core/ports/inflection';

const future = (stem: string): string => joined(stem, 'ei ás á emos ão ia ias íamos iam');
const fromPast = (stem: string): string => joined(stem, 'ste mos ram sse ssem r rem');
const PRESENT = 'o a as amos am e es emos em';

export const inflection: Inflection = {
  ...byEndings({
    nominals: `-: s; r: res; z: zes; ês: eses esa esas; m: ns; ão: ões ães; al: ais; el: éis eis; ol: óis; ul: uis;
      il: is eis; oso: osa osas; ico: ica icas; ivo: iva ivas; ado: ada adas; ido: ida idas; ano: ana anas;
      eiro: eira eiras; or: ora oras`,
    verbs: `ar: ${PRESENT} ei ou á ava avas ávamos avam ando ${fromPast('a')} ${future('ar')} ${joined('ad', 'o a os as')};
      car: quei que quem; gar: guei gue guem; çar: cei ce cem; ear: eio eia eias eiam; cer: ço ça çam; gir: jo ja jam;
      er: eu ê endo ${fromPast('e')} ${future('er')}; ir: iu indo ${fromPast('i')} ${future('ir')};
      er ir: ${PRESENT} i ia ias íamos iam ${joined('id', 'o a os as')}`,
    irregularNominals: `bom: boa boas; mau: má más; novo: nova novas; velho: velha velhas; bonito: bonita bonitas;
      pequeno: pequena pequenas; alto: alta altas; frio: fria frias; branco: branca brancas; preto: preta pretas;
      lindo: linda lindas; caro: caras; muito: muita muitas; todo: toda todas; país: países; mês: meses;
      pão: pães; cão: cães; mãe: mães; pai: pais`,
    irregularVerbs: `ser: sou és é somos são era eras éramos eram seja sejam sido sendo ${future('ser')};
      ser ir: fui foi ${fromPast('fo')}; ir: vou vais vai vamos vão ia iam vá indo ido ${future('ir')};
      estar: estou estás está estão estive esteve esteja estejam ${fromPast('estive')};
      ter: tenho tens tem temos têm tinha tinham tive teve tenha tenham tido tendo ${fromPast('tive')} ${future('ter')};
      fazer: faço faz fiz fez faça façam feito feita ${fromPast('fize')} ${future('far')};
      dizer: digo diz disse diga digam dito ${fromPast('disse')} ${future('dir')};
      poder: posso pude pôde possa possam ${fromPast('pude')}; querer: quer quis queira ${fromPast('quise')};
      saber: sei soube saiba ${fromPast('soube')}; ver: vejo vês vê vemos veem vi viu viram veja visto vendo;
      vir: venho vens vem vêm vim veio vinha vinham venha vindo ${fromPast('vie')};
      dar: dou dás dá damos dão dei deu deram dê dava davam dado dando; haver: há houve haja;
      pôr: ponho põe põem pus pôs punha ponha; trazer: trago traz trouxe traga ${fromPast('trouxe')};
      ler: leio lê lemos leem li leu leram leia lido lendo; sair: saio sai saí saímos saíram saía; ouvir: ouço ouça;
      pedir: peço; dormir: durmo durma; perder: perco perca; sentir: sinto sinta; seguir: sigo siga;
      conseguir: consigo consiga; preferir: prefiro; subir: sobe sobem; abrir: aberto aberta; escrever: escrito escrita`,
    ownWords:
      'mais mas depois pois antes menos apenas nos dos das pelo pela este esta estes estas esse essa cada',
    seldomVerbs: `como para entre sobre nada casa casas caso conta gosto jogo trabalho almoço livro livre parte comida
      bebida estado visto dado cedo tarde fora forma canto porta mesa sala verão`,
    beforeNouns: 'um uma uns umas do da dos das no na ao à pelo pela meu minha seu sua nosso nossa',
    beforeVerbs: 'eu tu ele ela você nós eles elas vocês não me te se lhe',
  }),
  headwordsOf: (entry) => [entry.replace(/(?<=r) se(?= |$)/, '')],
};

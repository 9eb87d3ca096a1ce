import { foldForSearch } from '@/lib/core/text/fold';
import { findPattern } from './patterns';
import type { Clause } from './utterance';

/** Things said about the conversation, which answer none of its questions. */
const MOVES = {
  lost: `no entiendo, no comprendo, no entendi, no te entiendo, no le entiendo, no lo entiendo,
    no he entendido, no entender, mas despacio, mas lento, ^ que $, ^ como $`,
  repeat: 'repetir, repite, repita, ^ otra vez $, otra vez por favor, ^ perdon $',
  unsure: `no se $, no lo se, no se que, no se como, no saber $, ni idea, no tengo idea,
    no estoy segur*, no recuerdo, no me acuerdo`,
  curt: '^ si $, ^ no $, ^ vale $, ^ ok $, ^ claro $',
  greeting: '^ hola $, buenos dias, buenas tardes, buenas noches, ^ buenas $, buen dia',
  pleased: 'mucho gusto, encantad*',
  thanks: 'gracias',
  goodbye: 'adios, hasta luego, hasta pronto, chao, chau',
};
export type Move = keyof typeof MOVES;

export function findMove(clauses: Clause[]): Move | undefined {
  return (Object.keys(MOVES) as Move[]).find((move) => findPattern(MOVES[move], clauses));
}

/** The "no" of "no sé" or "no entiendo" is no refusal. */
export function isAboutTheTalk(clause: Clause): boolean {
  const move = findMove([clause]);
  return move === 'lost' || move === 'unsure';
}

const ASKING_BACK = /\by (a ti|a usted|a vos|tu|usted|vos|(el|la) tuy[oa])( que tal)? ?([?.!,]|$)/;

export function asksBack(text: string): boolean {
  const folded = foldForSearch(text);
  return ASKING_BACK.test(folded) || /(^|[,.¿] ?)(tu|usted) ?\?$/.test(folded);
}

const QUESTION_WORD = /^(que|cual|cuales|cuant[oa]s?|donde|quien|por que|a que hora|de donde)\b/;

export function isAsking(text: string): boolean {
  return /[¿?]/.test(text) || QUESTION_WORD.test(foldForSearch(text));
}

import { lengthOf, namesOf } from './nodes';

const NAME =
  /pay-?wall|reg-?wall|subscriber-?only|piano-|premium-?(wall|gate|barrier)|offer-?page/i;
/** A pitch speaks of both, in whatever language the page is in. */
const SUBSCRIBING =
  /su[bs]{1,2}cr[ií][bp]|hazte socio|become a member|abonn|abbona|assin[ae]|prenumer|abone|подпис|購読|有料会員|订阅|訂閱|구독|اشترك/i;
const READING_ON =
  /(seguir|continuar) (leyendo|lendo|a ler)|(keep|continue) reading|to read the|weiterlesen|weiter zu lesen|lire la suite|lire cet|continuare a leggere|verder te lezen|exclusi|unlimited|ilimitad|illimit|unbegrenzt|続き|全文|계속|продолж|لمتابعة/i;
const LONGEST_PITCH = 250;
const LONGEST_WALL = 700;

/** Takes a demand to subscribe out of a copy. Returns whether there was one. */
export function removePaywall(body: HTMLElement): boolean {
  const isPitch = ({ textContent }: Element): boolean =>
    SUBSCRIBING.test(textContent) && READING_ON.test(textContent);
  // A box of that name may also hold the article, for those who have paid.
  const walls = [...body.querySelectorAll('[class], [id]')].filter(
    (box) =>
      NAME.test(namesOf(box)) && lengthOf(box) < LONGEST_WALL && SUBSCRIBING.test(box.textContent),
  );
  const pitches = [...body.querySelectorAll('p, h2, h3')].filter(
    (line) => line.textContent.length < LONGEST_PITCH && isPitch(line),
  );
  // An article about subscriptions says such things all through, and a wall only once or twice.
  const found = [...walls, ...(pitches.length > 2 ? [] : pitches)];
  for (const element of found) element.remove();
  return found.length > 0;
}

import { MARK } from './copy-marks';
import { lengthOf, namesOf } from './nodes';

const FURNITURE = `nav, aside, [role=navigation], [role=menu], [role=menubar], [role=complementary],
  [role=contentinfo], [role=search], [role=toolbar], footer:not(:is(article, main, section) *)`;
const BANNERS = '[role=banner], header:not(:is(article, main, section) *)';
const OVERLAYS = `dialog, [role=dialog], [role=alertdialog], [${MARK.layer}=fixed]`;
const ADVERT = /(^|[\s_-])(ads?|adverts?|advertisements?|adsbygoogle|sponsored)($|[\s_-])/i;
const SHARING = /(^|[\s_-])(share|sharing|social)($|[\s_-])/i;
/** Boxes that are set apart, and still part of what the page says. */
const OWN_ASIDE =
  /recipe|ingredi|receta|receita|recette|ricetta|rezept|zutaten|warn|caution|callout|admonition|\b(note|tip|aviso|hinweis)\b/i;
const COMMENTS_HEADING = /^(\d+ )?([ck]omm?ent(s|ar|air|i\b)|reacties)\p{L}{0,3}( \(\d+\))?$/iu;
const MIN_PARAGRAPH_LENGTH = 50;

const hasParagraph = (element: Element): boolean =>
  [...element.querySelectorAll('p')].some((p) => lengthOf(p) >= MIN_PARAGRAPH_LENGTH);

/** Some pages put their headline and its opening in the banner. */
function holdsOpening(banner: Element): boolean {
  const headlines = [...banner.ownerDocument.querySelectorAll('h1')];
  return (
    headlines.length > 0 &&
    headlines.every((headline) => banner.contains(headline) && !headline.querySelector('a')) &&
    hasParagraph(banner)
  );
}

/** An app's frame, a page locked under a dialog and a story in a lightbox are all fixed too. */
function isThePage(overlay: Element, body: Element): boolean {
  if (overlay.querySelector('main, [role=main]')) return true;
  const length = lengthOf(overlay);
  const rest = lengthOf(body) - length;
  const isDialog = overlay.matches('dialog, [role$=dialog]');
  if (
    overlay.querySelector(isDialog ? 'article' : 'article, h1') &&
    hasParagraph(overlay) &&
    length > rest
  )
    return true;
  return (
    !isDialog &&
    (rest < 100 || length > 5 * rest) &&
    (length > rest || overlay.querySelector(`[${MARK.closedFrame}]`) !== null)
  );
}

/** Pull quotes and a slideshow's spare slides say again what the page already says. */
function removeEchoes(body: Element): void {
  const echoes = [...body.querySelectorAll(`[${MARK.unspoken}][${MARK.block}]`)];
  let text = echoes.length > 0 ? body.textContent : '';
  for (const element of echoes.slice(0, 100)) {
    const own = element.textContent.trim();
    if (own.length < 20 || !body.contains(element) || text.indexOf(own) === text.lastIndexOf(own))
      continue;
    element.remove();
    text = text.replace(own, '');
  }
}

/** Comments are known by their box's name, which a site may give in its own language. */
function nameComments(body: Element): void {
  for (const { textContent, parentElement: box } of body.querySelectorAll(
    ':is(h2, h3, h4):first-child',
  )) {
    if (COMMENTS_HEADING.test(textContent.trim()) && !box?.querySelector('h1'))
      box?.classList.add('comments');
  }
}

/** Takes out of a copy what surrounds any page of a site: menus, banners, pop-ups and adverts. */
export function removeFurniture(body: HTMLElement): void {
  const half = lengthOf(body) / 2;
  for (const element of body.querySelectorAll('[class], [id]')) {
    const names = namesOf(element);
    const isShareBar =
      SHARING.test(names) && element.querySelector('a') && !element.querySelector('p, h1');
    // A wrapper called "has-ads", or a classified ad, may hold the very text that is wanted.
    if ((ADVERT.test(names) || isShareBar) && lengthOf(element) < half) element.remove();
  }
  for (const element of body.querySelectorAll(FURNITURE)) {
    // A shop may set its product's name and price in a column beside the pictures, and a cook the ingredients.
    const isOwn =
      element.matches('main aside:has(h1)') ||
      (element.localName === 'aside' &&
        OWN_ASIDE.test(namesOf(element)) &&
        !element.querySelector('a'));
    if (!isOwn) element.remove();
  }
  for (const banner of body.querySelectorAll(BANNERS)) if (!holdsOpening(banner)) banner.remove();
  for (const overlay of body.querySelectorAll(OVERLAYS)) {
    if (isThePage(overlay, body)) overlay.removeAttribute('role');
    else overlay.remove();
  }
  removeEchoes(body);
  nameComments(body);
  for (const line of body.querySelectorAll('p, div, small')) {
    if (line.firstChild?.nodeValue?.trimStart().startsWith('©') && lengthOf(line) < 150)
      line.remove();
  }
}

import { backdropOf, inkOf, type Backdrops } from './backdrop';
import { willFadeIn } from './fade-in';
import { parentOf } from './nodes';

export type { Backdrops };

function isBlurred({ filter, opacity }: CSSStyleDeclaration): boolean {
  // Text that is clear as well as blurred is about to fade in.
  return Number(opacity) > 0.2 && Number(/blur\(([\d.]+)px/.exec(filter)?.[1]) >= 3;
}

/** `hidden` goes for all inside the element too. `fading-in` is invisible now, but will show. */
export function sightOf(
  element: Element,
  style: CSSStyleDeclaration,
): 'shown' | 'hidden' | 'fading-in' {
  if (!element.checkVisibility()) return style.display === 'contents' ? 'shown' : 'hidden';
  if (style.contentVisibility === 'hidden') return 'hidden';
  if (/^rect\(([01]px,? ?){4}\)$/.test(style.clip)) return 'hidden';
  // A paywall blurs its filler, and a consent notice the whole page, headline and all.
  if (isBlurred(style) && !element.matches('body, main, article, :has(h1, main, article)'))
    return 'hidden';
  const isClear = Number(style.opacity) < 0.05;
  if ((isClear || style.visibility === 'hidden') && willFadeIn(element, style)) {
    const isFolded = style.overflow !== 'visible' && element.clientHeight <= 1;
    return isFolded ? 'hidden' : 'fading-in';
  }
  return isClear || isOutOfSight(element, style) ? 'hidden' : 'shown';
}

/** Whether the element and all inside it are out of sight now. */
export function isHidden(element: Element, style: CSSStyleDeclaration): boolean {
  return sightOf(element, style) !== 'shown';
}

function isOutOfSight(element: Element, style: CSSStyleDeclaration): boolean {
  if (/^inset\((50|100)%/.test(style.clipPath)) return true;
  const isClipped = style.overflow !== 'visible';
  const isTransformed = style.transform !== 'none';
  const isMoved = isTransformed || style.position !== 'static';
  const isPulled = /-\d{4}/.test(style.margin);
  if ((!isClipped && !isMoved && !isPulled) || element.localName === 'body') return false;
  const box = element.getBoundingClientRect();
  if ((isClipped || isTransformed) && Math.min(box.width, box.height) <= 1) {
    return isClipped ? style.display !== 'inline' : box.width + box.height <= 1;
  }
  return isOffThePage(element, box);
}

/** Left of or above the page, where no scrolling reaches. */
function isOffThePage(element: Element, box: DOMRect): boolean {
  if (box.right >= 0 && box.bottom >= 0) return false;
  let { right, bottom } = box;
  for (let outer = parentOf(element); outer; outer = parentOf(outer)) {
    right += Math.abs(outer.scrollLeft);
    bottom += outer.scrollTop;
    // A page that is locked under a dialog keeps its place by being pulled up.
    const { position, top } = getComputedStyle(outer);
    if (position === 'fixed' && outer.scrollHeight > -parseFloat(top) + innerHeight / 2)
      bottom -= Math.min(0, parseFloat(top));
  }
  return right < 0 || bottom < 0;
}

/** Whether the element's own text is drawn, in whatever colour. Its children may choose otherwise. */
export function drawsText(element: Element, style: CSSStyleDeclaration): boolean {
  if (parseFloat(style.fontSize) < 4 || parseFloat(style.textIndent) < -500) return false;
  if (element.matches('details:not([open])')) return false;
  return !/^rgba\(.*, 0(\.0\d*)?\)$/.test(inkOf(style)) || showsBackgroundAsText(element);
}

function showsBackgroundAsText(element: Element | null): boolean {
  if (!element) return false;
  return (
    getComputedStyle(element).backgroundClip === 'text' || showsBackgroundAsText(parentOf(element))
  );
}

/** Whether the element's own text can be seen now, going only by its ancestors' backgrounds. */
export function isLegible(element: Element, style: CSSStyleDeclaration, known: Backdrops): boolean {
  return (
    style.visibility === 'visible' &&
    drawsText(element, style) &&
    inkOf(style) !== backdropOf(element, known)
  );
}

/** Letters with a shadow or an outline show even on their own colour. */
export function isOutlined({
  textShadow,
  webkitTextStrokeWidth,
  color,
}: CSSStyleDeclaration): boolean {
  return (
    (textShadow !== 'none' && !textShadow.includes(color)) || parseFloat(webkitTextStrokeWidth) > 0
  );
}

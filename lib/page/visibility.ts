/** Whether the element and all inside it are out of sight. */
export function isHidden(element: Element, style: CSSStyleDeclaration): boolean {
  if (!element.checkVisibility()) return style.display !== 'contents';
  if (Number(style.opacity) < 0.05 || style.contentVisibility === 'hidden') return true;
  if (/^inset\((50|100)%/.test(style.clipPath)) return true;
  if (/^rect\(([01]px,? ?){4}\)$/.test(style.clip)) return true;

  const isClipped = style.overflow !== 'visible';
  const isTransformed = style.transform !== 'none';
  const isMoved = isTransformed || style.position !== 'static';
  const isPulled = /-\d{4}/.test(style.margin);
  if ((!isClipped && !isMoved && !isPulled) || element === document.body) return false;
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
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    right += Math.abs(outer.scrollLeft);
    bottom += outer.scrollTop;
  }
  return right < 0 || bottom < 0;
}

/** The colour behind each element's text, or null where a picture may lie behind it. */
export type Backdrops = Map<Element, string | null>;

function backdropOf(element: Element | null, known: Backdrops): string | null {
  if (!element) return 'rgb(255, 255, 255)';
  if (!known.has(element)) {
    const { backgroundImage, backgroundColor, position, colorScheme } = getComputedStyle(element);
    const isClear = backgroundColor === 'rgba(0, 0, 0, 0)';
    const isUnknown =
      backgroundImage !== 'none' ||
      (isClear && (position === 'absolute' || colorScheme.includes('dark')));
    const colour = isClear ? backdropOf(element.parentElement, known) : backgroundColor;
    known.set(element, isUnknown ? null : colour);
  }
  return known.get(element) ?? null;
}

/** Whether the element's own text can be seen. Its children may still choose otherwise. */
export function isLegible(element: Element, style: CSSStyleDeclaration, known: Backdrops): boolean {
  if (style.visibility !== 'visible' || parseFloat(style.fontSize) < 4) return false;
  if (parseFloat(style.textIndent) < -500) return false;
  if (element instanceof HTMLDetailsElement && !element.open) return false;
  const { color } = style;
  if (/^rgba\(.*, 0(\.0\d*)?\)$/.test(color)) return style.backgroundClip === 'text';
  return color !== backdropOf(element, known);
}

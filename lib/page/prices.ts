import { hasPrice } from '@/lib/core/page/sentences';

/** A price that is struck out is not the price. */
export function isFormerPrice(style: CSSStyleDeclaration, text: string): boolean {
  return style.textDecorationLine.includes('line-through') && hasPrice(text);
}

/** Shops raise the cents and leave out the point, so that 49⁹⁹ € would read as 4999 €. */
export function areCents(element: Element, style: CSSStyleDeclaration, text: string): boolean {
  const { previousSibling, parentElement } = element;
  if (!/^\d\d$/.test(text) || !/\d$/.test(previousSibling?.textContent ?? '') || !parentElement)
    return false;
  const isSmaller =
    parseFloat(style.fontSize) < parseFloat(getComputedStyle(parentElement).fontSize);
  const isSetOff = isSmaller || style.verticalAlign !== 'baseline';
  return (
    isSetOff && hasPrice((parentElement.parentElement ?? parentElement).textContent.slice(0, 200))
  );
}

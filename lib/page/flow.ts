import { isElement } from './nodes';

const INLINE = /^(inline|contents|ruby|table-cell|math)/;
const PHRASING = /^(span|a|b|i|em|strong|small|mark|time|ruby|button)$/;
const INITIAL = /^[\p{Pi}\p{Ps}"'¿¡—]*\s?\p{L}\p{M}*['’]?$/u;

/**
 * How an element stands in its line. A `word` is a box of its own that still shares the line, and
 * an `initial` is a drop cap.
 */
export type Flow = 'inline' | 'word' | 'initial' | 'block';

/** A letter before a whole word is an avatar or an index, not that word's beginning. */
function isBeforeCapital({ nextSibling, nextElementSibling }: Element): boolean {
  const next = nextSibling?.textContent?.trim() || nextElementSibling?.textContent.trim();
  return /^\p{Lu}\p{Ll}/u.test(next ?? '');
}

/** `text` is the element's text if it is short, and otherwise null. */
export function flowOf(
  element: Element,
  style: CSSStyleDeclaration,
  outer: CSSStyleDeclaration,
  text: string | null,
): Flow {
  if (INLINE.test(style.display)) return 'inline';
  if (text !== null && INITIAL.test(text) && !isBeforeCapital(element)) {
    const isLarge = parseFloat(style.fontSize) >= 1.5 * parseFloat(outer.fontSize);
    const isBeside = style.position === 'absolute' || outer.display.endsWith('flex');
    if (style.float !== 'none' || (isLarge && isBeside)) return 'initial';
  }
  if (style.float !== 'none') return 'block';
  const isInRow = outer.display.endsWith('flex') && outer.flexDirection === 'row';
  if (isInRow && PHRASING.test(element.localName)) return 'word';
  return text !== null && outer.display.startsWith('inline') ? 'word' : 'block';
}

/** The running text on one side of a node, as far as its line goes. */
function textBeside(node: Node, side: 'previousSibling' | 'nextSibling'): string {
  for (let other = node[side]; other; other = other[side]) {
    if (other.nodeType === Node.COMMENT_NODE) continue;
    if (isElement(other)) {
      if (other.localName === 'button') continue;
      const { display, position } = getComputedStyle(other);
      if (display === 'none' || position === 'absolute') continue;
      if (other.localName === 'br' || !INLINE.test(display)) return '';
    }
    const text = other.textContent?.trim();
    if (text) return text;
  }
  const parent = node.parentElement;
  return parent && INLINE.test(getComputedStyle(parent).display) ? textBeside(parent, side) : '';
}

/** A button that is a word of its sentence, such as a glossary term, and no "Read more". */
export function isInSentence(button: Element, style: CSSStyleDeclaration): boolean {
  if (!INLINE.test(style.display) || !/\p{L}/u.test(button.textContent)) return false;
  // Reading sites make every word a button.
  if (button.matches('p > button') && button.parentElement?.querySelector('button:nth-of-type(5)'))
    return true;
  const before = textBeside(button, 'previousSibling');
  const after = textBeside(button, 'nextSibling');
  if (/^[\p{Ll}\p{Lo},;.!?、。]/u.test(after)) return true;
  const isMidSentence = /[\p{L}\p{M},'’]$/u.test(before);
  return isMidSentence && (after !== '' || /[.!?。]$/.test(button.textContent.trim()));
}

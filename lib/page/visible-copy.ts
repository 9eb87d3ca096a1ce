/** A page with more visible elements than this would hang its tab while being read. */
const MAX_ELEMENTS = 25_000;

const NEVER_READ = new Set(
  `input textarea select datalist output button script style noscript template iframe object embed
   video audio canvas svg rt rp annotation annotation-xml`.split(/\s+/),
);
const FIELD_ROLES = new Set(['textbox', 'searchbox', 'combobox', 'spinbutton']);
/** Set on the copy of every element that starts a new line on screen. */
export const BLOCK_MARK = 'data-block';

export function isFormField(element: Element): boolean {
  return (
    ['input', 'textarea', 'select'].includes(element.localName) ||
    (element as HTMLElement).isContentEditable ||
    FIELD_ROLES.has(element.getAttribute('role') ?? '')
  );
}

/** Whether the element and all inside it are out of sight. */
function isHidden(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === 'contents') return false;
  if (style.display === 'none' || !element.checkVisibility()) return true;
  if (Number(style.opacity) < 0.05 || style.contentVisibility === 'hidden') return true;
  if (/^inset\((50|100)%/.test(style.clipPath)) return true;
  if (/^rect\(([01]px,? ?){4}\)$/.test(style.clip)) return true;

  const isClipped = style.overflowX !== 'visible' || style.overflowY !== 'visible';
  const isMoved = style.position !== 'static' || style.transform !== 'none';
  const isPulled = parseFloat(style.marginLeft) < -500 || parseFloat(style.marginTop) < -500;
  if ((!isClipped && !isMoved && !isPulled) || element === document.body) return false;
  const box = element.getBoundingClientRect();
  if ((isClipped || style.transform !== 'none') && Math.min(box.width, box.height) <= 1) {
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

/** The colour behind an element's text, or null where a picture may lie behind it. */
function backdropOf(element: Element | null): string | null {
  if (!element) return 'rgb(255, 255, 255)';
  const style = getComputedStyle(element);
  if (style.backgroundImage !== 'none') return null;
  if (style.backgroundColor !== 'rgba(0, 0, 0, 0)') return style.backgroundColor;
  if (style.position === 'absolute' || style.colorScheme.includes('dark')) return null;
  return backdropOf(element.parentElement);
}

/** Whether the element's own text can be seen. Its children may still choose otherwise. */
function isLegible(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.visibility !== 'visible' || parseFloat(style.fontSize) < 4) return false;
  if (parseFloat(style.textIndent) < -500) return false;
  if (element.matches('details:not([open])')) return false;
  if (/^rgba\(.*, 0(\.0\d*)?\)$/.test(style.color)) return style.backgroundClip === 'text';
  return style.color !== backdropOf(element);
}

function childrenOf(element: Element): Node[] {
  const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return slotted.length > 0 ? slotted : [...(element.shadowRoot ?? element).childNodes];
}

function textWithin(node: Text, range: Range | undefined): string {
  const start = node === range?.startContainer ? range.startOffset : 0;
  const end = node === range?.endContainer ? range.endOffset : undefined;
  return node.data.slice(start, end);
}

/**
 * Copies what a reader can see of the page, or of a range in it, into a document that loads and
 * runs nothing. The page itself is only looked at. Null when there is too much of it.
 */
export function copyVisible(range?: Range): Document | null {
  const copy = document.implementation.createHTMLDocument(document.title);
  let elements = 0;

  function copyChildren(element: Element, style: CSSStyleDeclaration, target: Element): void {
    let legible: boolean | undefined;
    for (const node of childrenOf(element)) {
      if (elements > MAX_ELEMENTS) return;
      if (range && !range.intersectsNode(node)) continue;
      if (node instanceof Element) copyElement(node, target);
      if (!(node instanceof Text)) continue;
      const text = textWithin(node, range);
      if (text.trim() === '') target.append(' ');
      else if ((legible ??= isLegible(element, style))) appendText(target, text, style);
    }
  }

  function appendText(target: Element, text: string, style: CSSStyleDeclaration): void {
    const [first = '', ...rest] = style.whiteSpace.startsWith('pre') ? text.split('\n') : [text];
    target.append(first);
    for (const line of rest) target.append(copy.createElement('br'), line);
  }

  function copyElement(element: Element, parent: Element): void {
    if (NEVER_READ.has(element.localName) || isFormField(element)) return;
    const style = getComputedStyle(element);
    if (isHidden(element, style)) return;
    elements += 1;
    const target = parent.appendChild(copy.importNode(element, false));
    if (!/^(inline|contents|ruby|math|table-cell)/.test(style.display)) {
      if (!element.closest('math')) target.setAttribute(BLOCK_MARK, '');
    }
    copyChildren(element, style, target);
  }

  const { body } = document;
  if (body && !isFormField(body)) copyChildren(body, getComputedStyle(body), copy.body);
  return elements > MAX_ELEMENTS ? null : copy;
}

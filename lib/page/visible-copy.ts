import { isHidden, isLegible, type Backdrops } from './visibility';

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

function childrenOf(element: Element): Node[] {
  const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (slotted.length > 0) return slotted;
  // Iterating `childNodes` takes several times as long.
  const children: Node[] = [];
  const parent = element.shadowRoot ?? element;
  for (let node = parent.firstChild; node; node = node.nextSibling) children.push(node);
  return children;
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
  const backdrops: Backdrops = new Map();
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
      else if ((legible ??= isLegible(element, style, backdrops))) appendText(target, text, style);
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
    const isInline = /^(inline|contents|ruby|table-cell)|math$/.test(style.display);
    if (!isInline) target.setAttribute(BLOCK_MARK, '');
    copyChildren(element, style, target);
  }

  const { body } = document;
  if (body && !isFormField(body)) copyChildren(body, getComputedStyle(body), copy.body);
  return elements > MAX_ELEMENTS ? null : copy;
}

// A frame's nodes are instances of that frame's classes, so `instanceof` cannot tell them.
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

/** Asking Chrome about an element is slow, and only these can have a shadow root. */
const SHADOW_HOST =
  /-|^(article|aside|blockquote|body|div|footer|h\d|header|main|nav|p|section|span)$/;
const FIELD_ROLES = new Set(['textbox', 'searchbox', 'combobox', 'spinbutton']);

interface ExtensionGlobals {
  chrome?: { dom?: { openOrClosedShadowRoot(element: Element): ShadowRoot | null } };
}

export function shadowRootOf(element: Element): ShadowRoot | null {
  if (element.shadowRoot || !SHADOW_HOST.test(element.localName)) return element.shadowRoot;
  // Chrome throws for an element that is not HTML.
  if (!('offsetParent' in element)) return null;
  return (globalThis as ExtensionGlobals).chrome?.dom?.openOrClosedShadowRoot(element) ?? null;
}

export function hostOf(root: Node): Element | null {
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : null;
}

/** The parent, or the host of the shadow root that the node stands in. */
export function parentOf(node: Node): Element | null {
  return node.parentElement ?? (node.parentNode && hostOf(node.parentNode));
}

/** The children as they are drawn: those of a shadow root, or those given to a slot. */
export function childrenOf(element: Element): Node[] {
  const slotted = (element as Partial<HTMLSlotElement>).assignedNodes?.() ?? [];
  if (slotted.length > 0) return slotted;
  // Iterating `childNodes` takes several times as long.
  const children: Node[] = [];
  const parent = shadowRootOf(element) ?? element;
  for (let node = parent.firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}

export function isFrame(element: Element): element is HTMLIFrameElement {
  return element.localName === 'iframe' || element.localName === 'frame';
}

export function isFormField(element: Element): boolean {
  return (
    ['input', 'textarea', 'select'].includes(element.localName) ||
    (element as HTMLElement).isContentEditable ||
    FIELD_ROLES.has(element.getAttribute('role') ?? '')
  );
}

/** What the page's author called an element. */
export function namesOf(element: Element): string {
  return `${element.localName} ${element.getAttribute('class') ?? ''} ${element.getAttribute('id') ?? ''}`;
}

export const lengthOf = (element: Element): number =>
  element.textContent.replace(/\s+/g, '').length;

export function commonAncestor(first: Element, second: Element): Element {
  let outer = first;
  while (!outer.contains(second) && outer.parentElement) outer = outer.parentElement;
  return outer;
}

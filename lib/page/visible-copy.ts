import { contrastTest, inkOf } from './backdrop';
import { MARK } from './copy-marks';
import { flowOf, isInSentence } from './flow';
import { formulaText, isFormula, raised } from './formula';
import { childrenOf, isElement, isFormField, isFrame, isText } from './nodes';
import { isOrnament } from './ornaments';
import { coverageOf, type Span } from './selection';
import { areCents, isFormerPrice } from './prices';
import { standInFor } from './stand-ins';
import { drawsText, isOutlined, sightOf } from './visibility';

/** A page with more visible elements than this would hang its tab while being read. */
const MAX_ELEMENTS = 25_000;
const MAX_ORNAMENT_LENGTH = 40;

const NEVER_READ = new Set(
  'datalist output script style noscript template audio canvas svg rt rp rtc'.split(' '),
);
const EMBEDS = new Set(['iframe', 'frame', 'object', 'embed']);
/** These say nothing about their text, and the copy is quicker to work on without them. */
const MERE_STYLE = ':is(span, font, b, i, u, em, strong):not([class], [id], [role], [onclick])';
/** Readability would take these as signs that a visible element is hidden. */
const MISLEADING = ['aria-hidden', 'aria-modal', 'hidden', 'style'];

export interface VisibleCopy {
  body: HTMLElement;
  /** The page's videos, each with the empty element that holds its place in the copy. */
  videos: Map<HTMLVideoElement, Element>;
}

interface Place {
  /** The element of the copy that is being filled. */
  target: Element;
  style: CSSStyleDeclaration;
  /** Inside a block that has yet to fade in, and whose `visibility` says nothing. */
  isFadingIn: boolean;
}

function shortTextOf(element: Element): string | null {
  if (
    element.childElementCount > 3 ||
    element.firstElementChild?.firstElementChild?.childElementCount
  )
    return null;
  const text = element.textContent.trim();
  return text.length <= MAX_ORNAMENT_LENGTH ? text : null;
}

/** What is read in place of an element, where its own text would mislead. */
function wordingOf(element: Element, text: string | null): string | null {
  if (isFormula(element)) return formulaText(element);
  if (element.localName === 'sup' && text && /^\d$/.test(text)) return raised(text);
  const alt = element.localName === 'img' ? (element.getAttribute('alt') ?? '') : '';
  // A drop cap that is a picture.
  return /^\p{Lu}$/u.test(alt) && /^\p{L}/u.test(element.nextSibling?.textContent ?? '')
    ? alt
    : null;
}

/**
 * Copies what a reader can see of the page, or of a span in it, into a document that loads and
 * runs nothing. The page itself is only looked at. Null when there is too much of it.
 */
export function copyVisible(span?: Span): VisibleCopy | null {
  const copy = document.implementation.createHTMLDocument(document.title);
  const videos: VisibleCopy['videos'] = new Map();
  const coverage = span && coverageOf(span);
  const standsOut = contrastTest();
  let elements = 0;

  function isSeen(node: Text, element: Element, { style, isFadingIn }: Place): boolean {
    if ((style.visibility !== 'visible' && !isFadingIn) || !drawsText(element, style)) return false;
    return standsOut(node, element, inkOf(style)) || isOutlined(style);
  }

  function copyChildren(element: Element, place: Place): void {
    let legible: boolean | undefined;
    for (const node of childrenOf(element)) {
      if (elements > MAX_ELEMENTS) return;
      if (isElement(node) && (coverage?.reaches(node) ?? true)) copyElement(node, place);
      if (!isText(node)) continue;
      const text = coverage ? coverage.textOf(node) : node.data;
      if (text === '') continue;
      if (text.trim() === '' || (legible ??= isSeen(node, element, place))) appendText(text, place);
    }
  }

  function appendText(text: string, { target, style }: Place): void {
    const keepsBreaks = text.includes('\n') && style.whiteSpaceCollapse !== 'collapse';
    const [first = '', ...rest] = keepsBreaks ? text.split('\n') : [text];
    target.append(first);
    for (const line of rest) target.append(copy.createElement('br'), line);
  }

  function copyPage({ body }: Document, target: Element): void {
    if (!body || isFormField(body)) return;
    copyChildren(body, { target, style: getComputedStyle(body), isFadingIn: false });
  }

  function copyUnread(element: Element, style: CSSStyleDeclaration, parent: Element): void {
    if (style.visibility !== 'visible') return;
    const page = isFrame(element) ? element.contentDocument : null;
    const standIn = page ? null : standInFor(element);
    const isVideo = element.localName === 'video';
    if (!page && !standIn && !isVideo) return;
    const target = parent.appendChild(copy.createElement(page ? 'div' : 'span'));
    if (standIn) target.setAttribute(...standIn);
    if (isVideo) videos.set(element as HTMLVideoElement, target);
    if (!EMBEDS.has(element.localName)) return;
    target.className = `${element.className} ${element.id}`;
    target.setAttribute(MARK.block, '');
    if (style.position === 'fixed') target.setAttribute(MARK.layer, style.position);
    if (!page) return;
    target.setAttribute(MARK.frame, '');
    copyPage(page, target);
  }

  function shellOf(element: Element, style: CSSStyleDeclaration): Element {
    // Readability throws buttons away, and only those that are words get this far.
    if (element.localName === 'button') return copy.createElement('span');
    const shell = copy.importNode(element, false);
    for (const name of MISLEADING) shell.removeAttribute(name);
    if (element.ariaHidden === 'true') shell.setAttribute(MARK.unspoken, '');
    const { position } = style;
    if (position !== 'static' && position !== 'relative') shell.setAttribute(MARK.layer, position);
    return shell;
  }

  function copyElement(element: Element, outer: Place): void {
    const { localName } = element;
    if (NEVER_READ.has(localName)) return;
    const style = getComputedStyle(element);
    const sight = sightOf(element, style);
    if (sight === 'hidden') return;
    const isUnread =
      EMBEDS.has(localName) ||
      localName === 'video' ||
      isFormField(element) ||
      (localName === 'button' && !isInSentence(element, style));
    if (isUnread) return copyUnread(element, style, outer.target);
    const text = shortTextOf(element);
    if (text && areCents(element, style, text)) return outer.target.append(`.${text}`);
    if (text && (isOrnament(element, style, text) || isFormerPrice(style, text))) return;

    elements += 1;
    const isFadingIn = outer.isFadingIn
      ? sight === 'fading-in' || style.visibility === outer.style.visibility
      : sight === 'fading-in' && outer.style.visibility === 'visible';
    const wording = wordingOf(element, text);
    const isInInitial = outer.target.hasAttribute(MARK.initial);
    const flow = isInInitial ? 'inline' : flowOf(element, style, outer.style, text);
    if (flow === 'inline' && wording === null && element.matches(MERE_STYLE))
      return copyChildren(element, { target: outer.target, style, isFadingIn });

    const target = wording === null ? shellOf(element, style) : copy.createElement('span');
    if (flow === 'block' && !(wording && localName === 'img'))
      target.setAttribute(MARK.block, style.fontSize);
    if (flow === 'initial') target.setAttribute(MARK.initial, '');
    // A line end in running text is a space, except between characters that take none.
    if (flow === 'word' && !outer.target.lastElementChild?.hasAttribute(MARK.initial))
      outer.target.append('\n');
    outer.target.append(target);
    if (flow === 'word') outer.target.append('\n');
    if (wording === null) copyChildren(element, { target, style, isFadingIn });
    else if (style.visibility === 'visible' || isFadingIn) target.append(wording);
  }

  copyPage(span?.start.node.ownerDocument ?? document, copy.body);
  return elements > MAX_ELEMENTS ? null : { body: copy.body, videos };
}

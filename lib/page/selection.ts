import { hostOf, isElement, isFrame, shadowRootOf } from './nodes';

export interface Point {
  node: Node;
  offset: number;
}

/** Unlike a `Range`, a span can begin in one shadow tree and end in another. */
export interface Span {
  start: Point;
  end: Point;
}

function spanIn(page: Document): Span | null {
  const shadowRoots: ShadowRoot[] = [];
  for (;;) {
    const [range] = page.getSelection()?.getComposedRanges({ shadowRoots }) ?? [];
    if (!range || range.collapsed) return null;
    const { startContainer, startOffset, endContainer, endOffset } = range;
    // An end that lies in a root which was not named is reported as lying beside its host.
    const inner = [startContainer.childNodes[startOffset], endContainer.childNodes[endOffset - 1]]
      .flatMap((node) => (node && isElement(node) && shadowRootOf(node)) || [])
      .filter((root) => !shadowRoots.includes(root));
    if (inner.length === 0) {
      return {
        start: { node: startContainer, offset: startOffset },
        end: { node: endContainer, offset: endOffset },
      };
    }
    shadowRoots.push(...inner);
  }
}

function focusedIn(root: Document | ShadowRoot): Element | null {
  const element = root.activeElement;
  const shadow = element && shadowRootOf(element);
  return (shadow && focusedIn(shadow)) ?? element;
}

function spanInFrame(frame: Element | null): Span | null {
  if (!frame || !isFrame(frame) || !frame.contentDocument) return null;
  const isShown = frame.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return isShown ? selectedSpan(frame.contentDocument) : null;
}

/** Each frame keeps a selection of its own, so the one with the focus goes first. */
export function selectedSpan(page: Document = document): Span | null {
  let span = spanInFrame(focusedIn(page)) ?? spanIn(page);
  for (const frame of page.querySelectorAll('iframe, frame')) span ??= spanInFrame(frame);
  return span;
}

/** The point in its own tree, and beside the host in each tree around that. */
function pointsByTree(point: Point, side: 0 | 1): Map<Node, Point> {
  const root = point.node.getRootNode();
  const host = hostOf(root);
  const node = host?.parentNode;
  const outer = node
    ? pointsByTree({ node, offset: [...node.childNodes].indexOf(host) + side }, side)
    : [];
  return new Map([[root, point], ...outer]);
}

export interface Coverage {
  reaches(element: Element): boolean;
  textOf(node: Text): string;
}

export function coverageOf({ start, end }: Span): Coverage {
  const starts = pointsByTree(start, 0);
  const ends = pointsByTree(end, 1);
  const ranges = new Map<Node, Range>();
  for (const root of [...starts.keys(), ...ends.keys()]) {
    const range = new Range();
    range.selectNodeContents(root);
    const [from, to] = [starts.get(root), ends.get(root)];
    if (from) range.setStart(from.node, from.offset);
    if (to) range.setEnd(to.node, to.offset);
    ranges.set(root, range);
  }

  /** A shadow tree's own text is not selected just because some of its slotted text is. */
  function isWhollyInside(root: Node): boolean {
    const host = hostOf(root);
    if (!host) return true;
    const range = ranges.get(host.getRootNode());
    if (!range) return isWhollyInside(host.getRootNode());
    return !host.contains(range.startContainer) && !host.contains(range.endContainer);
  }

  return {
    reaches: (element) => ranges.get(element.getRootNode())?.intersectsNode(element) ?? true,
    textOf(node) {
      const range = ranges.get(node.getRootNode());
      if (!range) return isWhollyInside(node.getRootNode()) ? node.data : '';
      if (!range.intersectsNode(node)) return '';
      return node.data.slice(
        node === range.startContainer ? range.startOffset : 0,
        node === range.endContainer ? range.endOffset : undefined,
      );
    },
  };
}

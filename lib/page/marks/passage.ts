/** A run of a page's text that reads as one: a paragraph, a heading, a cell. */
export interface Passage {
  text: string;
  /** Where its text comes from: each piece begins at `at` in the text, and at `from` in its node. */
  pieces: { node: Text; at: number; from: number }[];
}

/** Static, since the browser would have to update a live range at every change of the page. */
export function rangeIn({ pieces }: Passage, start: number, end: number): StaticRange | null {
  const first = pieces.findLast(({ at }) => at <= start);
  const last = pieces.findLast(({ at }) => at < end);
  if (!first || !last) return null;
  return new StaticRange({
    startContainer: first.node,
    startOffset: first.from + start - first.at,
    endContainer: last.node,
    endOffset: last.from + end - last.at,
  });
}

let ruler: Range | undefined;

/** Where part of a passage is on screen. Null if it is not drawn, or the page has changed it. */
export function boxOf(passage: Passage, start = 0, end = passage.text.length): DOMRect | null {
  const range = rangeIn(passage, start, end);
  if (!range) return null;
  const { startContainer, startOffset, endContainer, endOffset } = range;
  const fits = (node: Node, offset: number): boolean => offset <= (node as Text).length;
  if (!fits(startContainer, startOffset) || !fits(endContainer, endOffset)) return null;
  ruler ??= new Range();
  ruler.setStart(startContainer, startOffset);
  ruler.setEnd(endContainer, endOffset);
  const box = ruler.getBoundingClientRect();
  return box.width > 0 ? box : null;
}

/** How far out of view a box is, in screens. */
export function screensAway(box: DOMRect | null): number {
  if (!box) return Infinity;
  const down = Math.max(0, box.top - innerHeight, -box.bottom) / innerHeight;
  return Math.max(down, Math.max(0, box.left - innerWidth, -box.right) / innerWidth);
}

/** The offset in a passage's text of a place in one of its nodes. */
export function offsetIn({ text, pieces }: Passage, node: Node, offset: number): number | null {
  for (const [position, piece] of pieces.entries()) {
    const found = piece.at + offset - piece.from;
    const end = pieces[position + 1]?.at ?? text.length;
    if (piece.node === node && found >= piece.at && found < end) return found;
  }
  return null;
}

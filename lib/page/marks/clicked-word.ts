import type { MarkedPage } from './marked-page';
import { boxOf, offsetIn, type Passage } from './passage';

export interface Spot {
  passage: Passage;
  offset: number;
}

const CONTROL = `a[href], button, label, summary, input, select, textarea, video, audio, [role=button], [role=link],
  [role=tab], [role^=menuitem], [role=option], [role=checkbox], [role=radio], [role=switch], [role=textbox]`;

/** Whether a click there is the page's own to answer. */
function isInControl(node: Node): boolean {
  const parent = node.parentElement;
  if (parent && getComputedStyle(parent).cursor === 'pointer') return true;
  const root = node.getRootNode();
  if (parent?.closest(CONTROL)) return true;
  return root instanceof ShadowRoot && (root.host.matches(CONTROL) || isInControl(root.host));
}

export function spotAt(page: MarkedPage, node: Node, at: number): Spot | null {
  for (const passage of page.passages()) {
    const offset = offsetIn(passage, node, at);
    if (offset !== null) return { passage, offset };
  }
  return null;
}

/** The letter under a click, outside links and controls. */
export function clickedSpot(page: MarkedPage, event: MouseEvent): Spot | null {
  const { clientX: x, clientY: y } = event;
  const caret = document.caretPositionFromPoint(x, y, { shadowRoots: page.roots() });
  const [target] = event.composedPath();
  if (!caret || isInControl(caret.offsetNode)) return null;
  if (target instanceof Element && target.closest(CONTROL)) return null;
  // The caret lands on either side of the letter, and near the text even over blank space.
  for (const at of [caret.offset, caret.offset - 1]) {
    const spot = spotAt(page, caret.offsetNode, at);
    const box = spot && boxOf(spot.passage, spot.offset, spot.offset + 1);
    if (box && box.left <= x + 1 && x - 1 <= box.right && box.top <= y && y <= box.bottom + 3)
      return spot;
  }
  return null;
}

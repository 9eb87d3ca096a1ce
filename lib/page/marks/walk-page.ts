import { MAX_PASSAGE_LENGTH } from '@/lib/core/marks/mark';
import { shadowRootOf } from '../nodes';
import type { Passage } from './passage';

const NO_TEXT = new Set(
  'script style noscript template input textarea select svg math iframe object video audio canvas rt rp'.split(
    ' ',
  ),
);
/** Pausing takes time too, so the walk offers to only this often. */
const STEPS_A_PAUSE = 40;

/** Cuts after a sentence, or failing that a word. */
function cutWithin(text: string, room: number): number {
  if (text.length <= room) return text.length;
  const head = text.slice(0, room);
  return (/^.*(?:\p{STerm}\s|[。！？])/su.exec(head) ?? /^.*\s/s.exec(head))?.[0].length ?? 0;
}

function createGatherer(found: Passage[]): {
  add(node: Text): void;
  end(): void;
  isEmpty(): boolean;
} {
  let open: Passage = { text: '', pieces: [] };
  function end(): void {
    if (/\p{L}/u.test(open.text)) found.push(open);
    open = { text: '', pieces: [] };
  }
  function add(node: Text): void {
    const { data } = node;
    for (let from = 0; from < data.length;) {
      const room = MAX_PASSAGE_LENGTH - open.text.length;
      const length = cutWithin(data.slice(from, from + room + 1), room) || (open.text ? 0 : room);
      if (length > 0) open.pieces.push({ node, at: open.text.length, from });
      open.text += data.slice(from, (from += length));
      if (from < data.length) end();
    }
  }
  return { add, end, isEmpty: () => open.text.trim() === '' };
}

/**
 * Adds the page's passages to `found`, and its shadow roots to `roots`. It yields now and then, so
 * that its caller can let the page run. Fields and editors are the learner's own, and are left alone.
 */
export function* walkPage(found: Passage[], roots: ShadowRoot[], own: Element): Generator<void> {
  let steps = 0;

  function* walkAside(parent: Node): Generator<void> {
    const aside = createGatherer(found);
    yield* walk(parent, aside);
    aside.end();
  }

  function* walk(parent: Node, gatherer: ReturnType<typeof createGatherer>): Generator<void> {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if ((steps += 1) % STEPS_A_PAUSE === 0) yield;
      if (node instanceof Text) gatherer.add(node);
      if (!(node instanceof HTMLElement) || node === own) continue;
      if (node.localName === 'br') gatherer.end();
      if (NO_TEXT.has(node.localName) || node.isContentEditable) continue;
      const root = shadowRootOf(node);
      if (root) {
        roots.push(root);
        yield* walkAside(root);
      }
      if (!node.firstChild) continue;
      const { display, position, float } = getComputedStyle(node);
      const isInitial = float !== 'none' && gatherer.isEmpty() && node.textContent.length <= 2;
      if (isInitial || /^(inline|contents|ruby)$/.test(display)) {
        yield* walk(node, gatherer);
        continue;
      }
      // A reading, a tooltip or a floated quotation stands apart without breaking the sentence.
      const isOutOfLine = display === 'none' || float !== 'none' || /absolute|fixed/.test(position);
      if (!isOutOfLine) gatherer.end();
      yield* walkAside(node);
    }
  }

  if (document.body && !document.body.isContentEditable) yield* walkAside(document.body);
}

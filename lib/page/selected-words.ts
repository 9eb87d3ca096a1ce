import type { SelectedWords } from '@/lib/core/page/page-text';
import { isElement, isFormField, parentOf, shadowRootOf } from './nodes';
import { plainText } from './plain-text';
import { selectedSpan, type Span } from './selection';
import { copyVisible } from './visible-copy';

/** A box with less text than this, such as a word under its furigana, is no paragraph. */
const MAX_WORD_BOX_LENGTH = 40;

function textOf(span: Span): string {
  const copy = copyVisible(span);
  return copy ? plainText(copy.body) : '';
}

export function selectedText(): string {
  const span = selectedSpan();
  return span ? textOf(span) : '';
}

function ancestorsOf(node: Node): Element[] {
  const parent = parentOf(node);
  return [...(isElement(node) ? [node] : []), ...(parent ? ancestorsOf(parent) : [])];
}

function isParagraph(element: Element): boolean {
  const { display, float } = getComputedStyle(element);
  if (/^(inline|contents|ruby)/.test(display)) return false;
  const parent = parentOf(element);
  if (!parent || element.textContent.trim().length > MAX_WORD_BOX_LENGTH) return true;
  return float === 'none' && !/^inline|flex$/.test(getComputedStyle(parent).display);
}

export function selectedWords(): Omit<SelectedWords, 'page'> | null {
  const span = selectedSpan();
  if (!span) return null;
  const aroundEnd = ancestorsOf(span.end.node);
  const block = ancestorsOf(span.start.node).find(
    (element) => aroundEnd.includes(element) && isParagraph(element),
  );
  const text = block && !isFormField(block) ? textOf(span) : '';
  if (!block || !text) return null;

  const shadow = shadowRootOf(block);
  const node = shadow?.contains(span.start.node) ? shadow : block;
  const start = { node, offset: 0 };
  const paragraph = textOf({ start, end: { node, offset: node.childNodes.length } });
  // Lines are joined by how the whole paragraph looks, so a part of it may be a little longer.
  const near = textOf({ start, end: span.end }).length - text.length;
  const found = paragraph.startsWith(text, near) ? near : paragraph.lastIndexOf(text, near);
  return { text, paragraph, start: found < 0 ? near : found };
}

import { hasEnoughText, MAX_PAGE_LENGTH } from '@/lib/core/page/page-limits';
import type { PageReading, PageText, SelectedWords } from '@/lib/core/page/page-text';
import { mainText } from './main-text';
import { plainText } from './plain-text';
import { copyVisible, isFormField } from './visible-copy';

function selectedRange(): Range | null {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || selection.rangeCount === 0) return null;
  return selection.getRangeAt(0);
}

function textOf(range: Range): string | null {
  const copy = copyVisible(range);
  return copy && plainText(copy.body);
}

function reading({ text, scope }: Pick<PageText, 'text' | 'scope'>): PageReading {
  if (text.length > MAX_PAGE_LENGTH) return { trouble: 'huge' };
  if (!hasEnoughText(text)) return { trouble: 'empty' };
  return { page: { title: document.title, url: location.href, text, scope } };
}

/** The selection if it is long enough to talk about, or else the page's main text. */
function readPage(): PageReading {
  if (document.contentType === 'application/pdf') return { trouble: 'pdf' };
  const range = selectedRange();
  const selected = range && textOf(range);
  if (selected && hasEnoughText(selected)) return reading({ text: selected, scope: 'selection' });

  const copy = copyVisible();
  if (!copy || copy.body.textContent.replace(/\s+/g, ' ').length > MAX_PAGE_LENGTH)
    return { trouble: 'huge' };
  return reading(mainText(copy));
}

function blockAround(node: Node): Element | null {
  const element = node instanceof Element ? node : node.parentElement;
  if (!element?.parentElement) return element;
  const isInline = /^(inline|contents|ruby)/.test(getComputedStyle(element).display);
  return isInline ? blockAround(element.parentElement) : element;
}

/** The selected words and their paragraph. Null when no readable text is selected. */
function readSelection(): SelectedWords | null {
  const range = selectedRange();
  const block = range && blockAround(range.commonAncestorContainer);
  if (!range || !block || isFormField(block)) return null;
  const text = textOf(range);
  if (!text) return null;

  const around = range.cloneRange();
  around.setStart(block, 0);
  const start = (textOf(around)?.length ?? 0) - text.length;
  around.selectNodeContents(block);
  const page = { title: document.title, url: location.href };
  return { text, paragraph: textOf(around) ?? '', start, page };
}

export const pageReader = { readPage, readSelection };

declare global {
  /** Set in the extension's own isolated world of a tab, which the page cannot see. */
  var aparteReader: typeof pageReader;
}

import { joinLines, unwrap } from '@/lib/core/page/unwrap';
import { MARK } from './copy-marks';
import { isElement, isText } from './nodes';

/** A paragraph, heading or item of a visible copy. */
export interface Line {
  text: string;
  /** The nearest element that starts a new line. */
  block: Element;
  /** Its longest piece of text, by which it can be found again. */
  core: Text;
  /** How much of it is links, from 0 to 1. */
  linked: number;
}

// Characters that draw nothing can carry a message for a model. Joiners are part of spelling.
// Private characters are an icon font's pictures.
const UNDRAWN = /[\u00ad\u200b\u2060\u{e0000}-\u{e007f}\ue000-\uf8ff]/gu;

export function cleanText(text: string): string {
  return joinLines(text.replace(UNDRAWN, '').split('\n')).replace(/\s+/g, ' ');
}

const inkOf = (text: string): number => text.trim().length;

export function linesOf(root: Element): Line[] {
  const lines: Line[] = [];
  /** The lines since the last block or blank line, which only `<br>` parts. */
  let stanza: Line[] = [];
  let pieces: { node: Text; isLinked: boolean }[] = [];
  /** A drop cap may stand before its paragraph, and must not be left on a line of its own. */
  let awaitsWord = false;

  function endLine(block: Element): boolean {
    const text = cleanText(pieces.map(({ node }) => node.data).join(''));
    const [first] = pieces;
    if (first && text) {
      let [core, linked, all] = [first.node, 0, 0];
      for (const { node, isLinked } of pieces) {
        if (inkOf(node.data) > inkOf(core.data)) core = node;
        all += inkOf(node.data);
        if (isLinked) linked += inkOf(node.data);
      }
      stanza.push({ text, block, core, linked: linked / all });
    }
    pieces = [];
    return text !== '';
  }

  function endStanza(block: Element): void {
    if (awaitsWord) {
      pieces = pieces.filter(({ node }) => inkOf(node.data) > 0);
      return;
    }
    if (pieces.length > 0) endLine(block);
    if (stanza.length === 0) return;
    for (const line of block.closest('code') || block.matches('pre:has(> code)')
      ? stanza
      : unwrap(stanza))
      lines.push(line);
    stanza = [];
  }

  function collect(element: Element, outer: Element, inLink: boolean): void {
    if (element.localName === 'br') return void (endLine(outer) || endStanza(outer));
    const isCell = element.localName === 'td' || element.localName === 'th';
    const isBlock = !isCell && element.hasAttribute(MARK.block);
    const block = isBlock ? element : outer;
    const isLinked = inLink || (element.localName === 'a' && element.hasAttribute('href'));
    const isAfterInitial = isBlock && awaitsWord;
    if (isBlock) endStanza(outer);
    if (isCell) pieces.push({ node: new Text(' '), isLinked });
    for (let node = element.firstChild; node; node = node.nextSibling) {
      if (isElement(node)) collect(node, block, isLinked);
      if (!isText(node)) continue;
      if (awaitsWord && isAfterInitial && /^\s*\n/.test(node.data))
        node.data = node.data.trimStart();
      pieces.push({ node, isLinked });
      if (awaitsWord && inkOf(node.data) > 0) awaitsWord = false;
    }
    if (element.hasAttribute(MARK.initial)) awaitsWord = true;
    if (isBlock) endStanza(block);
  }

  collect(root, root, false);
  awaitsWord = false;
  endStanza(root);
  return lines;
}

export const textOfLines = (lines: Line[]): string => lines.map(({ text }) => text).join('\n');

/** The text of part of a visible copy, one paragraph a line. */
export const plainText = (root: Element): string => textOfLines(linesOf(root));

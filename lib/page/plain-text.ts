import { BLOCK_MARK } from './visible-copy';

/** Readability builds paragraphs of its own, which carry no mark. */
const BREAKS = `[${BLOCK_MARK}], p, br`;

/** The text of part of a visible copy, one paragraph a line. */
export function plainText(root: Node): string {
  const parts: string[] = [];
  function collect(node: Node): void {
    if (node instanceof Text) parts.push(node.data.replace(/\s+/g, ' '));
    if (!(node instanceof Element)) return;
    const isCell = node.localName === 'td' || node.localName === 'th';
    const edge = isCell ? ' ' : node.matches(BREAKS) ? '\n' : '';
    parts.push(edge);
    for (let child = node.firstChild; child; child = child.nextSibling) collect(child);
    parts.push(edge);
  }
  collect(root);
  return (
    parts
      .join('')
      // Characters that draw nothing can carry a message for a model. Joiners are part of spelling.
      .replace(/[\u00ad\u200b\u2060\u{e0000}-\u{e007f}]/gu, '')
      .split('\n')
      .map((line) => line.replace(/ +/g, ' ').trim())
      .filter(Boolean)
      .join('\n')
  );
}

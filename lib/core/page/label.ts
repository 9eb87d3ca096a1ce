const MAX_WORDS = 8;
const MAX_LENGTH = 60;

/**
 * A few words on one line, with nothing that could close a quotation or start a sentence of its
 * own. A scene is part of the tutor's instructions, so this is all that a page may put into one.
 */
export function labelOf(text: string): string {
  const words = text
    .normalize('NFC')
    .replace(/(?<=\p{L})['’](?=\p{L})/gu, 'ʼ')
    .replace(/(?<!\d)[.,]|[.,](?!\d)|[^\p{L}\p{M}\p{N}\u200c.,&%€$£-]/gu, ' ')
    .replaceAll('ʼ', '’')
    .split(' ')
    .filter(Boolean)
    .slice(0, MAX_WORDS);
  while (words.length > 1 && words.join(' ').length > MAX_LENGTH) words.pop();
  return [...words.join(' ')].slice(0, MAX_LENGTH).join('');
}

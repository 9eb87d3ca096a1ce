/** Text as a search sees it: blind to case, accents, width and spacing. */
export function foldForSearch(text: string): string {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      // Only marks that a searcher leaves out; Indic vowels and kana voicing are part of the letter.
      .replace(/[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\p{Cf}/gu, '')
      .replaceAll('ß', 'ss')
      .replaceAll('ı', 'i')
      .replaceAll('ς', 'σ')
      .replaceAll('’', "'")
      .replace(/\s+/g, ' ')
      .trim()
  );
}

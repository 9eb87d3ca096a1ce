const SENTENCE_END = /[.!?…。！？؟।۔]["'”’»)）」』\s]*$/u;
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const UNIT = String.raw`\p{Sc}|(?:EUR|USD|GBP|CHF|MXN|TL|zł|Kč|kr|lei|Rp|руб|грн)(?!\p{L})|[円元원]|บาท|ريال|درهم|تومان`;
const PRICE = new RegExp(
  String.raw`\p{Nd}[,.\s–-]{0,3}(?:${UNIT})|(?<!\p{L})(?:${UNIT})\s?\p{Nd}|\$\s?\p{Nd}`,
  'u',
);

export function endsSentence(text: string): boolean {
  return SENTENCE_END.test(text.slice(-12));
}

export function hasPrice(text: string): boolean {
  return PRICE.test(text);
}

/** How much a text says, in letters. Past a few pages it no longer counts. */
export function weightOf(text: string): number {
  const opening = text.slice(0, 20_000);
  // One such character says as much as two or three Latin letters.
  return (opening.match(/\p{L}/gu)?.length ?? 0) + (opening.match(DENSE)?.length ?? 0);
}

import { namesOf } from './nodes';

const HAN = /\p{sc=Han}/u;
const SYLLABLES = /^[(（]?[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}ー・ˊˇˋ˙\s]+[)）]?$/u;
const ROMANISED = /^[\p{sc=Latin}\p{M}\s']+\d?$/u;
const READING_NAME = /\b(rt|furi(gana)?|ruby-?text|yomi(gana)?|pinyin)\b/i;

const ICON_FONT =
  /(?<!lex|sil)icon|material.symbols|google.symbols|awesome|glyph|icomoon|ligature/i;
const ICON_NAME = /^[a-z][a-z\d]*([_-][a-z\d]+)*$/;

const NOTE_NAME = /foot-?note|note-?ref|\bfn-?ref|\breference\b|citation/i;
const NOTE_SIGN = /^[[(]?(\d{1,3}([,–-] ?\d{1,3})*|[*†‡]+)[\])]?$/;

const sizeOf = (style: CSSStyleDeclaration): number => parseFloat(style.fontSize);

/** Furigana, pinyin and the like: small sounds set by the characters that they spell. */
function isReading(element: Element, style: CSSStyleDeclaration, text: string): boolean {
  if (style.display === 'ruby-text') return true;
  const isSyllables = SYLLABLES.test(text);
  if (!isSyllables && !ROMANISED.test(text)) return false;
  const base = [element.previousSibling, element.nextSibling]
    .concat(element.previousElementSibling, element.nextElementSibling)
    .find((node) => HAN.test(node?.textContent ?? ''));
  const row = element.closest('tr')?.nextElementSibling;
  const isOverCell = row && element.closest('table')?.matches('[class*=ruby i]');
  const sized = base ?? (isOverCell ? row : null);
  if (!sized) return false;
  if (READING_NAME.test(namesOf(element))) return true;

  const baseElement = 'tagName' in sized ? (sized as Element) : sized.parentElement;
  const scale = new DOMMatrix(style.transform).a;
  const isSmall =
    baseElement && scale * sizeOf(style) <= 0.85 * sizeOf(getComputedStyle(baseElement));
  if (!isSmall) return false;
  const isStacked = style.display !== 'inline' || style.position !== 'static';
  // A small line under a heading is stacked too, but not inside a word.
  const isInWord = (element.parentElement?.textContent.trim().length ?? 0) <= text.length + 8;
  if (isStacked) return isInWord || style.position === 'absolute';
  return isSyllables && (isInWord || /^[(（]/.test(text) || style.verticalAlign !== 'baseline');
}

/** An icon font draws a name such as "calendar_month" as one picture. */
function isIcon(element: Element, style: CSSStyleDeclaration, text: string): boolean {
  if (!ICON_NAME.test(text) || !element.parentElement) return false;
  const [font = ''] = style.fontFamily.split(',');
  if (ICON_FONT.test(font) || /\b(material-(icons|symbols)|mat-icon)/.test(namesOf(element)))
    return true;
  if (element.closest('code, kbd, samp, var, pre')) return false;
  const isUnspoken = element.matches('[aria-hidden=true], [role=img]');
  if (isUnspoken && text.includes('_')) return true;
  if (style.fontFamily === getComputedStyle(element.parentElement).fontFamily) return false;
  const isOneGlyph =
    text.length > 3 && element.getBoundingClientRect().width <= 1.3 * sizeOf(style);
  return isOneGlyph || /(\b|_)icon/i.test(namesOf(element));
}

function isNoteMark(element: Element, style: CSSStyleDeclaration, text: string): boolean {
  if (element.matches('[role=doc-noteref]')) return true;
  const isBracketed = /^\[.+\]$/.test(text);
  const isRaised = element.localName === 'sup' || style.verticalAlign === 'super';
  // A wiki puts "[edit]" after each heading.
  if (
    isBracketed &&
    (isRaised || element.matches(':is(h2, h3, h4) > :has(a), :is(h2, h3, h4) + span:has(a)'))
  )
    return true;
  if (isRaised && NOTE_NAME.test(namesOf(element))) return true;
  const isSign = NOTE_SIGN.test(text);
  if (!isSign && !(isRaised && /^\p{L}$/u.test(text))) return false;
  if (NOTE_NAME.test(namesOf(element))) return true;
  const isLinked = Boolean(element.closest('a[href*="#"]') ?? element.querySelector('a, button'));
  if (!isRaised) return isLinked && isBracketed;
  // After a short word or a number, a raised figure is a power: m², 10³.
  const before = element.previousSibling?.textContent ?? '';
  return isLinked || (isSign && /(\p{L}{4}|\D[.,;:!?”»"。、])$/u.test(before));
}

/** Whether a short element decorates the text around it, and is no part of its sentences. */
export function isOrnament(element: Element, style: CSSStyleDeclaration, text: string): boolean {
  return (
    isNoteMark(element, style, text) ||
    isIcon(element, style, text) ||
    isReading(element, style, text)
  );
}

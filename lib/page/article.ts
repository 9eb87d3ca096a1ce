import { Readability } from '@mozilla/readability';
import { endsSentence, weightOf } from '@/lib/core/page/sentences';
import { MARK } from './copy-marks';
import { commonAncestor, namesOf } from './nodes';
import type { Line } from './plain-text';

const LINE_NUMBER = 'data-aparte-line';
/** Boxes that are about something else than their page. */
export const OTHER_MATTER =
  /comment|disqus|related|recommend|similar|share|social|promo|newsletter|subscri|signup|paywall|breadcrumb|footer|outbrain|taboola|read-?(also|next)|see-?also/i;
/** Boxes that go with an article, but are not its text. */
export const TRIMMINGS =
  /caption|credit|byline|author|\bbio\b|sidebar|\bmeta\b|\btags?\b|copyright|disclaimer|hatnote|\b(figure|form|time)\s/i;
const DATELINE = /\d[:h]\d\d\b|\d[./-]\d\d?[./-]\d\d| [|•·] /;
const MIN_PROSE_WEIGHT = 30;
/** A standfirst often goes without a full stop. */
const MIN_UNSTOPPED_WEIGHT = 60;
const MAX_OPENING_LINES = 40;

/** The lines that Readability takes for the article. It works on a copy, which it takes apart. */
function foundByReadability(body: HTMLElement, lines: Line[]): Set<Line> {
  const page = body.ownerDocument;
  for (const [number, { core }] of lines.entries()) {
    const label = page.createElement('span');
    label.setAttribute(LINE_NUMBER, String(number));
    core.replaceWith(label);
    label.append(core);
  }
  const serializer = (root: Node): Line[] =>
    [...(root as Element).querySelectorAll(`[${LINE_NUMBER}]`)].flatMap(
      (label) => lines[Number(label.getAttribute(LINE_NUMBER))] ?? [],
    );
  const options = { serializer, disableJSONLD: true };
  return new Set(new Readability(page.cloneNode(true) as Document, options).parse()?.content);
}

export function isProse({ text }: Line): boolean {
  return endsSentence(text) && weightOf(text) >= MIN_PROSE_WEIGHT;
}

/** Whether an element stands in a box of such a name, apart from the text around `anchor`. */
export function standsIn(name: RegExp, element: Element | null, anchor: Element): boolean {
  for (let box = element; box && !box.contains(anchor); box = box.parentElement) {
    if (name.test(namesOf(box))) return true;
  }
  return false;
}

/** A standfirst, or an item of the key points or ingredients that come before the text. */
function isOpening(line: Line): boolean {
  if (isProse(line)) return true;
  if (DATELINE.test(line.text)) return false;
  if (line.block.closest('li')) return /\S+ \S+ \S|[^ -\u052f]{4}/.test(line.text);
  const isSubtitle = line.block.matches('h1 + *') && line.block.matches('h2, p');
  return weightOf(line.text) >= (isSubtitle ? MIN_PROSE_WEIGHT : MIN_UNSTOPPED_WEIGHT);
}

const lookOf = ({ block }: Line): string => `${block.localName} ${block.getAttribute(MARK.block)}`;

/** The markup around a line. The parts of an article that adverts cut up all have the same. */
function shapeOf({ block }: Line): string {
  const boxes = [block, block.parentElement, block.parentElement?.parentElement];
  return boxes.map((box) => `${box?.localName}.${box?.classList[0] ?? ''}`).join(' ');
}

/** A heading that is a link is the site's name, or another page's. */
export function isHeading({ core, linked }: Line, level: 'h1' | 'h2'): boolean {
  return linked < 0.5 && Boolean(core.parentElement?.closest(level));
}

/** The article: what Readability finds, and the opening and paragraphs that it tends to lose. */
export function articleLines(body: HTMLElement, lines: Line[]): Line[] {
  const found = foundByReadability(body, lines);
  const kept = lines.filter((line) => found.has(line));
  const prose = kept.filter(isProse);
  const longest = prose.toSorted((a, b) => b.text.length - a.text.length)[0];
  const [firstProse] = prose;
  if (!longest || !firstProse) return kept;

  const first = lines.indexOf(firstProse);
  const last = lines.findLastIndex((line) => found.has(line));
  const headline = lines
    .slice(Math.max(0, first - MAX_OPENING_LINES), first)
    .findLast((line) => isHeading(line, 'h1'));
  const top = headline ? lines.indexOf(headline) : first;
  const article = longest.block.closest('article');
  const around = headline ? commonAncestor(headline.block, longest.block) : body;
  const story = article ?? (around === body ? null : around);

  function belongs(line: Line, at: number): boolean {
    // The title is sent anyway.
    if (line === headline) return !body.ownerDocument.title.includes(line.text);
    if (!longest) return false;
    if (
      [OTHER_MATTER, TRIMMINGS].some((name) =>
        standsIn(name, line.core.parentElement, longest.block),
      )
    )
      return false;
    const otherArticle = line.block.closest('article');
    if (
      otherArticle &&
      !otherArticle.contains(longest.block) &&
      !otherArticle.contains(headline?.block ?? null)
    )
      return false;
    // The posts of a thread are all built alike, however short they are.
    const isPost = longest.block.classList.length > 0 && shapeOf(line) === shapeOf(longest);
    if (isPost && at > top && line.linked < 0.5 && line.block !== longest.block) return true;
    const isBodyText = isProse(line) && lookOf(line) === lookOf(longest);
    if (at > top && at < first) {
      return line.linked > 0.5 ? isBodyText : isOpening(line);
    }
    // "Read also: …" leads into its link, where a linked paragraph is a link throughout.
    if (!isBodyText || (line.linked > 0.5 && /^[^:]{1,25}:/.test(line.text))) return false;
    if (at > first && at < last) return true;
    if (headline && at < top) return false;
    if (shapeOf(line) === shapeOf(longest)) return true;
    return Boolean(story?.contains(line.block)) && line.linked < 0.5;
  }

  return lines.filter((line, at) => found.has(line) || belongs(line, at));
}

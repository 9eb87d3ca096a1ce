import { isProse, OTHER_MATTER, standsIn, TRIMMINGS } from './article';
import type { Line } from './plain-text';

const THREAD = /f[oó]r(o|um)|thread|topic|\bhilo\b|question|discussion|掲示板|论坛|منتدى/i;
const REPLIES = /comment|repl(y|ies)|answer/i;

/**
 * Readability takes one run of paragraphs. This adds what else belongs with it: the lists of a recipe
 * or a guide, each under its heading, and the replies to a short post. Lines stay in the page's order.
 */
export function withTheRest(article: Line[], visible: Line[], isShort: boolean): Line[] {
  const anchor = article.find(isProse)?.block;
  if (!anchor) return article;
  const kept = new Set(article);
  const story = isShort ? null : (anchor.closest('article') ?? anchor.parentElement?.parentElement);
  const isThread =
    isShort && THREAD.test(`${document.title} ${location.pathname} ${location.hostname}`);

  function isOwn({ core, block, linked }: Line): boolean {
    if (linked > 0.3 || story?.contains(block) === false) return false;
    const isIn = (name: RegExp): boolean => standsIn(name, core.parentElement, anchor ?? block);
    return (isThread && isIn(REPLIES)) || !(isIn(OTHER_MATTER) || isIn(TRIMMINGS));
  }

  const added = new Set<Line>();
  let heading: Line | undefined;
  for (const line of visible.slice(
    Math.max(
      0,
      visible.findIndex((each) => kept.has(each)),
    ),
  )) {
    if (line.block.matches('h2, h3, h4')) heading = isOwn(line) ? line : undefined;
    if (kept.has(line) || !isOwn(line)) continue;
    const isListed = heading !== undefined && line.block.closest('li, table, dl') !== null;
    if (!isListed && !(isShort && isProse(line))) continue;
    added.add(line);
    if (heading && !kept.has(heading)) added.add(heading);
  }
  const follows = (a: Line, b: Line): boolean =>
    Boolean(b.core.compareDocumentPosition(a.core) & Node.DOCUMENT_POSITION_FOLLOWING);
  // Short of text, Readability tries again and takes the comments too.
  const isComment = ({ core }: Line): boolean =>
    isShort && !isThread && standsIn(/comment/i, core.parentElement, anchor);
  const lines = [...article.filter((line) => !isComment(line)), ...added];
  return added.size === 0 ? lines : lines.sort((a, b) => (follows(a, b) ? 1 : -1));
}

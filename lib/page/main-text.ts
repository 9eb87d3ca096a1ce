import type { PageText } from '@/lib/core/page/page-text';
import { hasPrice } from '@/lib/core/page/sentences';
import { estimateTokens } from '@/lib/core/usage';
import { articleLines, isHeading, isProse, OTHER_MATTER, standsIn } from './article';
import { MARK } from './copy-marks';
import { commonAncestor, lengthOf } from './nodes';
import { withTheRest } from './rest-of-article';
import { linesOf, textOfLines, type Line } from './plain-text';

const MIN_ARTICLE_TOKENS = 60;
/** An "article" that is a smaller share of the page's text is one post of a thread, or a blurb. */
const MIN_ARTICLE_SHARE = 0.5;
/** Past this length an article stands by itself, however many comments follow it. */
export const SURE_ARTICLE_TOKENS = 400;
/** How many lines from a product's name its price may stand. */
const PRICE_REACH = 12;

export interface MainText extends Pick<PageText, 'text' | 'scope'> {
  lines: Line[];
}

/** Lists of short links are menus even where nothing says so. */
function isMenu(list: Element): boolean {
  const links = [...list.querySelectorAll('a')];
  const linked = links.reduce((sum, link) => sum + lengthOf(link), 0);
  return linked > 0.9 * lengthOf(list) && linked < 20 * links.length;
}

function visibleLines(body: HTMLElement, lines: Line[]): Line[] {
  const main = body.querySelector('main, [role=main]');
  const root = main && lengthOf(main) > 0 ? main : body;
  const menus = new Set([...root.querySelectorAll('ul, ol')].filter(isMenu));
  // A page's opening, or the frame that holds its text, may stand outside its `main`.
  const outside = [...body.querySelectorAll('h1')].flatMap(({ parentElement }) =>
    parentElement && !parentElement.contains(root) && !root.querySelector('h1')
      ? parentElement
      : [],
  );
  const boxes = [root, ...outside, ...body.querySelectorAll(`[${MARK.frame}]`)];
  return lines.filter(({ core }) => {
    const list = core.parentElement?.closest('ul, ol');
    return boxes.some((box) => box.contains(core)) && !(list && menus.has(list));
  });
}

/** A name with a price by it. Its facts come in short lines, which Readability throws away. */
function productLines(lines: Line[]): Line[] | null {
  const name =
    lines.find((line) => isHeading(line, 'h1')) ?? lines.find((line) => isHeading(line, 'h2'));
  if (!name) return null;
  const at = lines.indexOf(name);
  const isOwn = (line: Line): boolean =>
    line.linked < 0.9 && !standsIn(OTHER_MATTER, line.core.parentElement, name.block);
  const price = lines
    .slice(Math.max(0, at - 2), at + PRICE_REACH)
    .find(
      (line) =>
        line !== name &&
        line.text.length < 60 &&
        hasPrice(line.text) &&
        !isProse(line) &&
        isOwn(line),
    );
  if (!price) return null;
  const box = commonAncestor(name.block, price.block);
  return lines.filter((line, position) => {
    if (line === name || line === price) return true;
    if (position < at && !box.contains(line.block)) return false;
    return isOwn(line);
  });
}

/** The article, or the visible text of a page that has none, from a copy without its furniture. */
export function mainText(body: HTMLElement): MainText {
  const all = linesOf(body);
  const visible = visibleLines(body, all);
  const product = productLines(visible);
  if (product) return { lines: product, text: textOfLines(product), scope: 'visible-text' };

  const found = articleLines(body, all);
  const article = withTheRest(
    found,
    visible,
    estimateTokens(textOfLines(found)) < SURE_ARTICLE_TOKENS,
  );
  const text = textOfLines(article);
  const visibleText = textOfLines(visible);
  // Comments may well be longer than the news that they are about.
  const anchor = article.find(isProse)?.block ?? body;
  const rivals = visible.filter(({ core }) => !standsIn(/comments/, core.parentElement, anchor));
  const tokens = estimateTokens(text);
  const isArticle =
    tokens >= SURE_ARTICLE_TOKENS ||
    (tokens >= MIN_ARTICLE_TOKENS && text.length >= MIN_ARTICLE_SHARE * textOfLines(rivals).length);
  return isArticle
    ? { lines: article, text, scope: 'article' }
    : { lines: visible, text: visibleText, scope: 'visible-text' };
}

import { Readability } from '@mozilla/readability';
import type { PageText } from '@/lib/core/page/page-text';
import { estimateTokens } from '@/lib/core/usage';
import { plainText } from './plain-text';

const FURNITURE = `nav, aside, dialog, [role=navigation], [role=menu], [role=menubar], [role=banner],
  [role=complementary], [role=contentinfo], [role=search], [role=dialog], [role=alertdialog],
  :is(header, footer):not(:is(article, main, section) *)`;
const ADVERT =
  /(^|[\s_-])(ads?|adverts?|advertisements?|adsbygoogle|sponsored|cookie-(banner|notice|consent))($|[\s_-])/i;

const MIN_ARTICLE_TOKENS = 60;
/** An "article" that is a smaller share of the page's text is one post of a thread, or a blurb. */
const MIN_ARTICLE_SHARE = 0.5;
/** Past this length an article stands by itself, however many comments follow it. */
const SURE_ARTICLE_TOKENS = 400;

const lengthOf = (element: Element): number => element.textContent.replace(/\s+/g, '').length;

function removeFurniture(body: HTMLElement): void {
  const half = lengthOf(body) / 2;
  const adverts = [...body.querySelectorAll('[class], [id]')].filter((element) =>
    ADVERT.test(`${element.getAttribute('class')} ${element.id}`),
  );
  for (const element of [...body.querySelectorAll(FURNITURE), ...adverts]) {
    // A wrapper called "has-ads", or a classified ad, may hold the very text that is wanted.
    if (lengthOf(element) < half || element.matches(FURNITURE)) element.remove();
  }
}

/** The text outside menus: lists of short links are menus even where nothing says so. */
function visibleText(body: HTMLElement): string {
  const main = body.querySelector('main, [role=main]');
  const root = (main && lengthOf(main) > 0 ? main : body).cloneNode(true) as Element;
  for (const list of root.querySelectorAll('ul, ol')) {
    const links = [...list.querySelectorAll('a')];
    const linked = links.reduce((sum, link) => sum + lengthOf(link), 0);
    if (linked > 0.9 * lengthOf(list) && linked < 20 * links.length) list.remove();
  }
  return plainText(root);
}

/** The article, or the visible text of a page that has none. It takes the copy apart. */
export function mainText(copy: Document): Pick<PageText, 'text' | 'scope'> {
  removeFurniture(copy.body);
  const visible = visibleText(copy.body);
  const parsed = new Readability(copy, { serializer: plainText, disableJSONLD: true }).parse();
  const article = parsed?.content ?? '';
  const tokens = estimateTokens(article);
  const isArticle =
    tokens >= SURE_ARTICLE_TOKENS ||
    (tokens >= MIN_ARTICLE_TOKENS && article.length >= MIN_ARTICLE_SHARE * visible.length);
  return isArticle ? { text: article, scope: 'article' } : { text: visible, scope: 'visible-text' };
}

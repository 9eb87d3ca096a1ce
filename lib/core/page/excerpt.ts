import type { PageMaterial } from '../scenario';
import { estimateTokens } from '../usage';
import { webAddress, type PageText } from './page-text';

const CUT_MARK = '[…]';
const MAX_TITLE_LENGTH = 120;
const MAX_PASSAGE_TOKENS = 160;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Word beginnings, or pairs of characters where there are no spaces: enough to compare passages. */
function termsOf(text: string): Set<string> {
  const runs = text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  return new Set(
    runs.flatMap((run) => {
      if (UNSPACED.test(run)) return Array.from(run.slice(1), (_, at) => run.slice(at, at + 2));
      return run.length > 3 || /\p{sc=Hangul}/u.test(run) ? [run.slice(0, 6)] : [];
    }),
  );
}

/** Paragraphs, with long ones cut at sentence ends, or anywhere if they have none. */
function passagesOf(text: string): string[] {
  return text.split('\n').flatMap((paragraph) => {
    if (estimateTokens(paragraph) <= MAX_PASSAGE_TOKENS) return paragraph.trim() || [];
    const pieces = paragraph
      .split(/(?<=[.!?؟।]\s|[。！？])/u)
      .flatMap((sentence) => sentence.match(/.{1,400}(?:\s|$)|.{1,150}/gsu) ?? []);
    const passages = [''];
    for (const piece of pieces) {
      const joined = `${passages.at(-1)}${piece}`;
      if (estimateTokens(joined) > MAX_PASSAGE_TOKENS) passages.push(piece);
      else passages[passages.length - 1] = joined;
    }
    return passages.map((passage) => passage.trim()).filter(Boolean);
  });
}

/** Favours passages that share the title's words, or words that the page keeps coming back to. */
function scorePassages(passages: string[], title: string): number[] {
  const terms = passages.map(termsOf);
  const titleTerms = termsOf(title);
  const spread = new Map<string, number>();
  for (const term of terms.flatMap((set) => [...set])) {
    spread.set(term, (spread.get(term) ?? 0) + 1);
  }
  // A word found once is incidental, and one found everywhere is mere grammar or boilerplate.
  const weigh = (term: string): number => {
    const count = spread.get(term) ?? 1;
    const weight = Math.log(count) * Math.log((passages.length + 1) / count);
    return titleTerms.has(term) ? 3 * (weight + 2) : weight;
  };
  return terms.map((set) => [...set].reduce((sum, term) => sum + weigh(term), 0) / (set.size + 12));
}

/** How many passages a page that is no article opens with: a product's name, price and facts. */
function openingLength(passages: string[], budget: number): number {
  let room = budget / 4;
  return passages.findIndex((passage) => (room -= estimateTokens(passage) + 2) < 0);
}

function cutToBudget({ text, title, scope }: Omit<PageText, 'url'>, budget: number): string {
  const passages = passagesOf(text);
  const scores = scorePassages(passages, title);
  // The first real paragraph usually says what the rest is about.
  const lead = passages.findIndex((passage) => estimateTokens(passage) > 25);
  const opening = scope === 'visible-text' ? openingLength(passages, budget) : 0;
  const goesFirst = (position: number): number => Number(position === lead || position < opening);
  const ranked = [...passages.entries()].sort(
    ([a], [b]) => goesFirst(b) - goesFirst(a) || (scores[b] ?? 0) - (scores[a] ?? 0),
  );

  const markCost = estimateTokens(`\n${CUT_MARK}\n`);
  const kept = new Map<string, number>();
  let room = budget - markCost;
  for (const [position, passage] of ranked) {
    const cost = estimateTokens(passage) + markCost;
    if (cost > room || kept.has(passage)) continue;
    kept.set(passage, position);
    room -= cost;
  }

  const positions = new Set(kept.values());
  return passages
    .flatMap((passage, position) => {
      if (positions.has(position)) return passage;
      return position === 0 || positions.has(position - 1) ? CUT_MARK : [];
    })
    .join('\n');
}

export function shortTitle(title: string): string {
  const letters = [...title.replace(/\s+/g, ' ').trim()];
  const kept = letters.slice(0, MAX_TITLE_LENGTH).join('');
  return letters.length > MAX_TITLE_LENGTH ? `${kept}…` : kept;
}

/** The part of a page that is sent: at most `budget` tokens, in the page's own order. */
export function materialOf({ title, url, text, scope }: PageText, budget: number): PageMaterial {
  const shortened = estimateTokens(text) > budget;
  const excerpt = shortened ? cutToBudget({ text, title, scope }, budget) : text.trim();
  return { title: shortTitle(title), url: webAddress(url), excerpt, scope, shortened };
}

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button } from '../e2e/fixtures';
import { saveWords } from '../e2e/marking';
import { openPopup } from '../e2e/site';
import { launchAparte, type Aparte } from '../support/aparte';
import type { StandIn } from '../support/stand-in/stand-in';
import { median } from './median';

const CHECKER = 'lib/languages/es/checker';
const linesOf = (path: string) =>
  readFileSync(`${CHECKER}/${path}.txt`, 'utf8')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));

/** The checker's everyday words, which a page is full of, made up to the number with invented ones. */
export function spanishWords(count: number) {
  const lists = ['verbs', 'adjectives', 'nouns-feminine', 'nouns-masculine'];
  const real = [
    ...new Set(lists.flatMap((list) => linesOf(`lexicon/lists/${list}`).join(' ').split(' '))),
  ];
  const invent = (number: number) =>
    [...String(number)]
      .map((digit) => 'ba ce di fo gu la me ni po ru'.split(' ')[Number(digit)])
      .join('');
  return Array.from({ length: count }, (_, at) => real[at] ?? invent(at));
}

/** No two paragraphs are the same, since the marker would search only one of them. */
function pageOf(wordCount: number) {
  const sentences = ['correct-chat', 'regional-chat', 'look-alikes'].flatMap((name) =>
    linesOf(`${name}.examples`),
  );
  let html = '<!doctype html><body style="max-width:46rem;margin:auto;font:17px/1.5 serif">';
  for (let words = 0, next = 0; words < wordCount;) {
    const text = Array.from({ length: 7 }, () => sentences[next++ % sentences.length]).join(' ');
    html += `<p>${text.replace(/\S+/, '<b>$&</b>')} <a href="#">${next}</a></p>`;
    words += text.split(' ').length;
  }
  return html;
}

/** Notes each frame in which the marks have changed, and each long task. */
function watch(page: Page) {
  return page.evaluateHandle(() => {
    const seen = { frames: [] as { at: number; ranges: AbstractRange[] }[], tasks: [0] };
    new PerformanceObserver((list) =>
      seen.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    (function look() {
      const highlights = [...CSS.highlights.values()];
      const size = highlights.reduce((sum, highlight) => sum + highlight.size, 0);
      if (size !== (seen.frames.at(-1)?.ranges.length ?? 0)) {
        seen.frames.push({
          at: Date.now(),
          ranges: highlights.flatMap((highlight) => [...highlight]),
        });
      }
      requestAnimationFrame(look);
    })();
    return seen;
  });
}

/** From the click in the popup to the first frame with all the marks that end up in view. */
async function markOnce(aparte: Aparte, url: string) {
  const page = await aparte.context.newPage();
  await page.setViewportSize({ width: 1100, height: 720 });
  await page.goto(url);
  const seen = await watch(page);
  const popup = await openPopup(aparte, page);
  await popup.evaluate(
    `addEventListener('click', () => (globalThis.clickedAt = Date.now()), true)`,
  );
  // A pointer takes a while to get there, and rests a moment before it clicks.
  await popup.waitForTimeout(400);
  // Attaching to the popup lays the page out anew, before any of the marker is on it.
  await seen.evaluate(({ tasks }) => void tasks.splice(1));
  await button(popup, 'Mark my words').hover();
  await popup.waitForTimeout(200);
  await button(popup, 'Mark my words').click();
  await popup.getByText(/\d words are marked/).waitFor({ timeout: 120_000 });
  const clickedAt = await popup.evaluate<number>('clickedAt');
  const framesSoFar = await seen.evaluate(({ frames }) => frames.length);
  await popup.close();
  for (let screen = 0; screen < 10; screen += 1) {
    await page.evaluate(() => scrollBy(0, innerHeight));
    await page.evaluate(() =>
      document.body.append(
        Object.assign(document.createElement('p'), { textContent: `Otra casa ${scrollY}` }),
      ),
    );
    await page.waitForTimeout(100);
  }
  const longestTask = await seen.evaluate(({ tasks }) => Math.max(...tasks));
  // This is a long task itself, so it comes last.
  const markedAt = await seen.evaluate(({ frames }, count) => {
    scrollTo(0, 0);
    const inView = frames.slice(0, count).map(
      ({ ranges }) =>
        ranges.filter(({ startContainer, startOffset }) => {
          const range = new Range();
          range.setStart(startContainer, startOffset);
          return range.getBoundingClientRect().top < innerHeight;
        }).length,
    );
    return frames[inView.indexOf(inView.at(-1)!)]!.at;
  }, framesSoFar);
  await page.close();
  return { ms: markedAt - clickedAt, longestTask };
}

/** 20,000 saved words on a page of 10,000. Chrome reports a task only if it is over 50 ms. */
export async function measureMarks(standIn: StandIn, runs: number) {
  const aparte = await launchAparte();
  try {
    const html = pageOf(10_000);
    standIn.route('/page', (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html),
    );
    const url = new URL('/page', standIn.url).href;
    const { id } = await aparte.addProfile();
    await saveWords(
      aparte,
      id,
      Object.fromEntries(spanishWords(20_000).map((word) => [word, 'a meaning'])),
    );
    const first = await markOnce(aparte, url);
    const [awake, asleep] = [[], []] as (typeof first)[][];
    for (let run = 0; run < Math.min(runs, 7); run += 1) {
      awake!.push(await markOnce(aparte, url));
      await aparte.stopWorker();
      asleep!.push(await markOnce(aparte, url));
    }
    return {
      marksFirstEverMs: first.ms,
      marksInViewMs: median(awake!.map(({ ms }) => ms)),
      marksAfterSleepMs: median(asleep!.map(({ ms }) => ms)),
      marksLongTaskMs: Math.max(
        ...[first, ...awake!, ...asleep!].map(({ longestTask }) => longestTask),
      ),
    };
  } finally {
    await aparte.close();
  }
}

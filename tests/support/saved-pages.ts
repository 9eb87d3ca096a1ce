import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { PLAIN_BUILD } from './build-extension';

/** One folder a page, with its `source.html` and its article in `expected.html`. */
const SAVED_PAGES = resolve(import.meta.dirname, '../../../shared/data/pages');
const ADDRESS = 'http://saved.test/';

export const hasSavedPages = existsSync(SAVED_PAGES);

interface Reading {
  page: { text: string; scope: string };
  /** How many changes the document saw meanwhile. */
  changes: number;
  ms: number;
}

/** Runs the built page reader in a tab. */
export async function readInTab(tab: Page) {
  await tab.evaluate(readFileSync(join(PLAIN_BUILD, 'page-reader.js'), 'utf8'));
  return tab.evaluate<Reading>(`(async () => {
    let changes = 0;
    const observer = new MutationObserver((records) => (changes += records.length));
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    const start = performance.now();
    const reading = await aparteReader.readPage();
    return { ...reading, ms: performance.now() - start, changes: changes + observer.takeRecords().length };
  })()`);
}

/** Runs of eight letters, so that texts can be compared in any script. */
function runsOf(text: string) {
  const letters = text.replace(/[^\p{L}\p{N}]/gu, '');
  return new Set(Array.from(letters.slice(7), (_, at) => letters.slice(at, at + 8)));
}

/** Reads each saved page in `tab`, whose browser must be unable to reach the outside. */
export async function readSavedPages(tab: Page) {
  let body = '';
  await tab.route(ADDRESS, (route) =>
    route.fulfill({ body, contentType: 'text/html; charset=utf-8' }),
  );
  const open = async (name: string, file: string) => {
    body = readFileSync(join(SAVED_PAGES, name, file), 'utf8');
    await tab.goto(ADDRESS);
  };
  const results = [];
  for (const name of readdirSync(SAVED_PAGES)) {
    await open(name, 'expected.html');
    const wanted = runsOf(await tab.evaluate(() => document.body.innerText));
    await open(name, 'source.html');
    await tab.evaluate(() => new Promise(requestAnimationFrame));
    const { page, changes, ms } = await readInTab(tab);
    const found = runsOf(page.text);
    const shared = [...found].filter((run) => wanted.has(run)).length;
    results.push({
      name,
      recall: shared / wanted.size,
      precision: shared / found.size,
      changes,
      ms,
    });
  }
  return results;
}

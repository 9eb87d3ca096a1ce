import { resolve } from 'node:path';
import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

const FOLDER = resolve(import.meta.dirname, '../../.cache/tour');
const WIDTHS = [320, 360, 600];

/** Runs in the page. Names whatever scrolls sideways or is cut off by the window's edge. */
function findOverflow() {
  const { clientWidth } = document.documentElement;
  const scrolls = (element: Element) =>
    element.scrollWidth > element.clientWidth + 1 &&
    (element === document.documentElement || getComputedStyle(element).overflowX === 'auto') &&
    !element.matches('textarea, input');
  function sticksOut(element: Element) {
    const { left, right } = element.getBoundingClientRect();
    return (left < -1 || right > clientWidth + 1) && !element.parentElement?.closest('.truncate');
  }
  return [...document.querySelectorAll('html, body *')]
    .filter((element) => element.checkVisibility() && (scrolls(element) || sticksOut(element)))
    .map((element) => `overflow: ${element.outerHTML.slice(0, 160)}`);
}

async function findViolations(page: Page) {
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ preload: false, resultTypes: ['violations'] })`,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/**
 * Photographs the page as it stands at each width, in light and in dark. Overflow or an axe finding
 * fails the tour but does not stop it. A greater `height` shows more of a page that scrolls.
 */
export async function look(page: Page, name: string, { height = 720, widths = WIDTHS } = {}) {
  if (!(await page.evaluate(`'axe' in window`))) await page.evaluate(axe.source);
  const faults = new Map<string, string[]>();
  for (const width of widths) {
    await page.setViewportSize({ width, height });
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      const view = `${width}-${colorScheme}`;
      await page.screenshot({ path: `${FOLDER}/${name}/${view}.png` });
      for (const fault of [...(await page.evaluate(findOverflow)), ...(await findViolations(page))])
        faults.set(fault, [...(faults.get(fault) ?? []), view]);
    }
  }
  await page.setViewportSize({ width: 360, height: 720 });
  const report = [...faults].map(([fault, views]) => `${fault} (${views.join(', ')})`);
  expect.soft(report, name).toEqual([]);
}

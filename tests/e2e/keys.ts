import type { Locator, Page } from '@playwright/test';
import { button, expect } from './fixtures';

const MOST_STOPS = 150;

/** Runs in the page. Says what is wrong with the focus, or nothing. */
function faultInFocus() {
  const focused = document.activeElement!;
  if (focused === document.body) return 'the focus is on the body';
  const name = focused.outerHTML.slice(0, 120);
  const { top, bottom } = focused.getBoundingClientRect();
  if (bottom < 0 || top > innerHeight) return `out of sight: ${name}`;
  // A heading takes the focus only to be read out. The message box has its ring on its frame.
  const frame = focused.matches('textarea') && focused.parentElement?.parentElement;
  const hasRing = [
    getComputedStyle(focused),
    getComputedStyle(focused, '::after'),
    getComputedStyle(frame || focused),
  ].some(({ outlineStyle }) => outlineStyle !== 'none');
  return hasRing || focused.matches('[tabindex="-1"]') ? '' : `no ring: ${name}`;
}

export const expectFocusInSight = (page: Page) =>
  expect.poll(() => page.evaluate(faultInFocus)).toBe('');

/** Presses Tab until `target` has the focus, and checks that it shows at each stop. */
export async function tabTo(target: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab') {
  const page = target.page();
  await expect(target).toBeVisible();
  for (let stops = 0; stops < MOST_STOPS; stops += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press(key);
    // Between the last stop and the first, the focus is with the browser.
    expect(await page.evaluate(faultInFocus)).toMatch(/^$|on the body/);
  }
  await expect(target).toBeFocused();
}

/** Reaches a button and presses it, then waits for `outcome` and checks where the focus went. */
export async function press(page: Page, name: string | RegExp, outcome: Locator) {
  const target = typeof name === 'string' ? button(page, name) : page.getByRole('button', { name });
  await tabTo(target.first());
  await page.keyboard.press('Enter');
  await expect(outcome.first()).toBeVisible();
  await expectFocusInSight(page);
}

/** Types into a box that must already have the focus, and presses Enter. */
export async function enter(box: Locator, text: string) {
  await expect(box).toBeFocused();
  await box.page().keyboard.insertText(text);
  await box.page().keyboard.press('Enter');
}

export async function arrowToTab(page: Page, name: string) {
  await tabTo(page.getByRole('tab').and(page.locator('[tabindex="0"]')), 'Shift+Tab');
  const names = await page.getByRole('tab').allInnerTexts();
  await page.keyboard.press('Home');
  for (let step = 0; step < names.indexOf(name); step += 1) await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tabpanel', { name })).not.toBeEmpty();
  await expect(page.getByRole('tab', { name })).toBeFocused();
}

import type { Page } from '@playwright/test';

/** Met when an element matches `selector` and holds `text`, if that is given. */
export interface Sight {
  selector: string;
  text?: string;
}

/** Milliseconds from the input event that `act` causes until the frame that shows `sight`. */
export async function timeUntil(page: Page, sight: Sight, act: () => Promise<unknown>) {
  const stopwatch = await page.evaluateHandle(({ selector, text }) => {
    let start = 0;
    for (const type of ['keydown', 'pointerdown', 'input']) {
      addEventListener(type, (event) => (start ||= event.timeStamp), { capture: true, once: true });
    }
    const elapsed = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`Never saw ${selector}`)), 30_000);
      const observer = new MutationObserver(() => {
        const found = [...document.querySelectorAll(selector)].map((each) => each.textContent);
        if (!found.some((shown) => !text || shown.includes(text))) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    return { elapsed };
  }, sight);
  await act();
  const elapsed = await stopwatch.evaluate((running) => running.elapsed);
  await stopwatch.dispose();
  return elapsed;
}

/** Types a message, and times Enter. */
export async function timeMessage(page: Page, text: string, sight: Sight) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.waitForTimeout(250);
  return timeUntil(page, sight, () => page.keyboard.press('Enter'));
}

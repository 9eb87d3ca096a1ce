import { test as base, expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { launchAparte, type Aparte } from '../support/aparte';
import { LOOPBACK_BUILD } from '../support/build-extension';
import { startStandIn } from '../support/stand-in/stand-in';

interface Fixtures {
  /** Options, for `test.use`. */
  extension: { build?: string; args?: string[] };
  aparte: Aparte;
  standIn: Awaited<ReturnType<typeof startStandIn>>;
  /** The panel on its list of scenes, with a Spanish profile and the stand-in connected. */
  panel: Page;
}

export const test = base.extend<Fixtures>({
  extension: [{ build: LOOPBACK_BUILD }, { option: true }],
  aparte: async ({ extension }, use) => {
    const aparte = await launchAparte(extension);
    await use(aparte);
    await aparte.close();
    expect(aparte.pageErrors).toEqual([]);
  },
  standIn: async ({}, use) => {
    const standIn = await startStandIn();
    await use(standIn);
    await standIn.close();
  },
  panel: async ({ aparte, standIn }, use) => {
    await aparte.connect(standIn.url);
    await aparte.addProfile();
    await use(await aparte.openPanel());
  },
});

export { expect };

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const messageBox = (page: Page) => page.getByRole('textbox', { name: 'Message' });
export const retryRegion = (page: Page) => page.getByRole('region', { name: 'Retry' });
export const tutorLines = (page: Page) => page.locator('[data-speaker="tutor"]');

export async function startScene(page: Page, title = 'Introduce yourself') {
  await button(page, title).click();
  await expect(tutorLines(page)).toHaveCount(1);
}

/** Sends a message and returns at once. */
export async function send(page: Page, text: string) {
  await messageBox(page).fill(text);
  await messageBox(page).press('Enter');
}

/** Sends a message and waits until the tutor has dealt with it. */
export async function say(page: Page, text: string) {
  await send(page, text);
  await expect(messageBox(page).and(page.locator(':not(:placeholder-shown)'))).toHaveCount(0);
  await expect(page.getByRole('log')).toHaveAttribute('aria-busy', 'false');
}

/** Runs axe on the page as it stands, in light and in dark. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
    const found = violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`,
    );
    expect(found).toEqual([]);
  }
}

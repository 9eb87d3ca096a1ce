import type { Page } from '@playwright/test';
import { startAnki, type AnkiStandIn } from '../support/anki/server';
import { button, test as base } from './fixtures';

export const test = base.extend<{ anki: AnkiStandIn }>({
  anki: async ({}, use) => {
    const anki = await startAnki();
    await use(anki);
    await anki.stop();
  },
});

/** Opens the dialog, and leads it away from the usual address, where a real Anki may be. */
export async function openSending(page: Page, address: string) {
  await button(page, 'Send to Anki').click();
  await page.getByLabel('AnkiConnect address').fill(address);
}

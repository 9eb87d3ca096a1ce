import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { button } from '../e2e/fixtures';

export const click = (page: Page, name: string) => button(page, name).first().click();
export const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const escape = (page: Page) => page.keyboard.press('Escape');

/** Waits until the page shows these words. */
export const see = (page: Page, text: string | RegExp) =>
  expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();

export async function chooseFile(page: Page, buttonName: string, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, buttonName)]);
  await chooser.setFiles({ name: 'chosen', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

export async function answer(page: Page, text: string) {
  await field(page, 'Your answer').fill(text);
  await page.keyboard.press('Enter');
}

/** Storage after 45 days of practice. The engine that works it out loads only through Vite. */
export function seasonedLearner() {
  const script = resolve(import.meta.dirname, 'print-learner.ts');
  const runner = resolve(import.meta.dirname, '../../scripts/run.js');
  return JSON.parse(
    execFileSync(process.execPath, [runner, script], { encoding: 'utf8', maxBuffer: 2 ** 28 }),
  );
}

/** An answer that the stand-in holds back until `resolve` gives it. */
export function later() {
  let resolve!: (answer: object) => void;
  const promise = new Promise<object>((settle) => (resolve = settle));
  return { promise, resolve };
}

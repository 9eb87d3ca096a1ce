import type { Page } from '@playwright/test';

/** A beginner's answers, two of them with a mistake. */
const ANSWERS = [
  'Hola, me llamo Sam',
  'Yo ser de New York',
  'Sí, vivo en New York',
  'Yo gusto la música',
];
/** A model on this computer may be slow. */
const PATIENCE_MS = 300_000;

/** Plays the first scene as a new learner would, and tells what the panel shows. */
export async function playLesson(page: Page, tell: (line: string) => void): Promise<void> {
  page.setDefaultTimeout(PATIENCE_MS);
  const box = page.getByRole('textbox', { name: 'Message' });
  const retry = page.getByRole('region', { name: 'Retry' });
  const log = page.getByRole('log');
  const lines = log.locator('[data-speaker="tutor"]');
  let told = 0;

  async function hearTutor(): Promise<void> {
    await log.and(page.locator('[aria-busy="false"]')).waitFor();
    // A corrected turn ends in a retry, any other in a new line; a fault ends the lesson.
    const fault = page.getByRole('alert');
    await lines.nth(told).or(retry).or(fault).first().waitFor();
    if (await fault.isVisible()) throw new Error(await fault.innerText());
    for (const line of (await lines.allInnerTexts()).slice(told)) {
      tell(`Tutor:  ${line}`);
      told += 1;
    }
  }

  async function say(text: string): Promise<void> {
    tell(`You:    ${text}`);
    const said = await log.locator('[data-speaker="learner"]').count();
    await box.fill(text);
    await box.press('Enter');
    await log.locator('[data-speaker="learner"]').nth(said).waitFor();
    await hearTutor();
  }

  await page.getByRole('button', { name: 'Get started' }).click();
  await page.getByRole('button', { name: 'Introduce yourself' }).click();
  await hearTutor();
  for (const answer of ANSWERS) {
    await say(answer);
    if (!(await retry.isVisible())) continue;
    const fixed = await retry.locator('[lang]').first().innerText();
    tell(`        (corrected: type “${fixed}”)`);
    await say(fixed);
  }
}

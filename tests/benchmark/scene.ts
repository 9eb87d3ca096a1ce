import type { Page } from '@playwright/test';
import type { Aparte } from '../support/aparte';

export const TUTOR_LINE = '[data-speaker="tutor"]';
export const RETRY = 'section[aria-label="Retry"]';

export async function openScene(aparte: Aparte, profileId: string) {
  await aparte.send('conversation.start', { profileId, scenarioId: 'introduce-yourself' });
  const panel = await aparte.openPanel();
  await panel.locator(TUTOR_LINE).waitFor();
  return panel;
}

export async function untilAnswered(panel: Page) {
  await panel.locator('[role="log"][aria-busy="false"]').waitFor();
}

async function say(panel: Page, text: string) {
  await panel.getByRole('textbox', { name: 'Message' }).fill(text);
  await panel.keyboard.press('Enter');
  await untilAnswered(panel);
}

/** Plays turns, of which every third has a mistake and its retry. */
export async function playTurns(panel: Page, count: number) {
  for (let turn = 1; turn <= count; turn += 1) {
    if (turn % 3 === 0) await say(panel, `Yo ser de la calle ${turn}`);
    await say(panel, `Yo soy de la calle ${turn}`);
  }
}

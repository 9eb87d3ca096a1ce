import type { Page } from '@playwright/test';
import { yearOfPractice } from '../simulation/year-of-practice';
import { launchAparte, type Aparte } from '../support/aparte';
import { alternate } from './median';
import { timeUntil } from './stopwatch';

/** What is on screen once each tab has its data. */
const READY = { Review: 'textarea', History: 'li', Progress: 'svg[role="img"]' };

/** Opens a tab in a new panel, so that its code has to load too. `then` is timed instead, if given. */
export async function timeTab(
  aparte: Aparte,
  name: keyof typeof READY,
  then?: (panel: Page) => Promise<number>,
) {
  const panel = await aparte.openPanel();
  await panel.waitForTimeout(700);
  const sight = { selector: `[role="tabpanel"][aria-label="${name}"] ${READY[name]}` };
  const opened = await timeUntil(panel, sight, () => panel.getByRole('tab', { name }).click());
  const elapsed = then ? await then(panel) : opened;
  await panel.close();
  return elapsed;
}

export async function measureTabs(_standIn, runs: number) {
  const aparte = await launchAparte();
  try {
    await aparte.store(await yearOfPractice());
    return await alternate(Math.ceil(runs / 2), {
      yearReviewOpenMs: () => timeTab(aparte, 'Review'),
      yearHistoryOpenMs: () => timeTab(aparte, 'History'),
      yearProgressOpenMs: () => timeTab(aparte, 'Progress'),
    });
  } finally {
    await aparte.close();
  }
}

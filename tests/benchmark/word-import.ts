import type { Page } from '@playwright/test';
import { launchAparte, type Aparte } from '../support/aparte';
import { median } from './median';

const LINES = 20_000;

/** Short enough that ten times `LINES` of them are just within the limit on a file's size. */
function listOf(count: number) {
  const letters = (at: number) =>
    [...String(at)].map((digit) => 'bcdfglmnpr'[Number(digit)]).join('');
  return Array.from({ length: count }, (_, at) => `la ${letters(at)}a\tthe ${letters(at)}ing`).join(
    '\n',
  );
}

async function openList(aparte: Aparte, count: number) {
  const panel = await aparte.openPanel();
  await panel.getByRole('tab', { name: 'Review' }).click();
  await panel.getByRole('button', { name: 'Your words' }).click();
  await panel.getByRole('button', { name: 'Add words' }).click();
  const file = { name: 'list.tsv', mimeType: 'text/plain', buffer: Buffer.from(listOf(count)) };
  await panel.locator('input[type="file"]').setInputFiles(file);
  const action = panel.getByRole('button', { name: `Import ${count.toLocaleString('en')} words` });
  await action.waitFor({ timeout: 120_000 });
  return { panel, action };
}

/** From a key to the frame after it. Each key but the first lands while the list is being read again. */
async function timeKeys(panel: Page, runs: number) {
  await panel.getByLabel('Your list').focus();
  const times: number[] = [];
  for (let run = 0; run < runs; run += 1) {
    const stopwatch = await panel.evaluateHandle(() => ({
      elapsed: new Promise<number>((resolve) => {
        const stop = ({ timeStamp }: Event) =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        addEventListener('keydown', stop, { once: true });
      }),
    }));
    await panel.keyboard.press('a');
    times.push(await stopwatch.evaluate(({ elapsed }) => elapsed));
    await panel.waitForTimeout(350);
  }
  return median(times);
}

export async function measureWordImport(_standIn, runs: number) {
  const aparte = await launchAparte();
  try {
    await aparte.addProfile();
    const tenfold = await openList(aparte, LINES * 10);
    const importKeyTenfoldMs = await timeKeys(tenfold.panel, runs);
    await tenfold.panel.close();
    const { panel, action } = await openList(aparte, LINES);
    const importKeyMs = await timeKeys(panel, runs);

    await action.click();
    const start = performance.now();
    let wordImportMs = 0;
    let wordImportHoldMs = 0;
    // Other saves go on until the words' cards have been made too.
    for (let isBusy = true; isBusy;) {
      const sent = performance.now();
      await aparte.send('settings.update', { interfaceLanguage: null });
      wordImportHoldMs = Math.max(wordImportHoldMs, performance.now() - sent);
      if (await panel.getByText(/^Added /).isVisible()) wordImportMs ||= performance.now() - start;
      const jobs = await panel.evaluate<number>(
        `chrome.storage.local.get('jobs').then(({ jobs }) => jobs?.jobs.length ?? 0)`,
      );
      isBusy = wordImportMs === 0 || jobs > 0;
      await panel.waitForTimeout(50);
    }
    return { importKeyMs, importKeyTenfoldMs, wordImportMs, wordImportHoldMs };
  } finally {
    await aparte.close();
  }
}

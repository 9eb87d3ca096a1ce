import type { Page } from '@playwright/test';
import { judgeAnswer } from '@/lib/core/judge';
import { judgeRetry } from '@/lib/core/retry-gate';
import { diffWords } from '@/lib/core/text/diff';
import { launchAparte } from '../support/aparte';
import type { startStandIn } from '../support/stand-in/stand-in';
import { degenerateAnswers } from './degenerate-answers';
import { median } from './median';
import { openScene } from './scene';

/** A quick typist's. */
const KEY_MS = 100;

function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function judgements(length: number): (() => unknown)[] {
  return degenerateAnswers(length).flatMap((retry) => [
    () => judgeRetry(retry),
    () => judgeAnswer({ ...retry, asked: 'sentence' }),
    () => judgeAnswer({ ...retry, asked: 'word', expected: retry.expected.slice(0, 100) }),
    () => diffWords(retry.expected, retry.answer, retry.language),
  ]);
}

/** Every call is timed once. The slowest few are timed again, and at ten times the length. */
function measureJudge(runs: number): Record<string, number> {
  const once = judgements(2000).map(time);
  const slowest = [...once.keys()].sort((a, b) => once[b]! - once[a]!).slice(0, 8);
  function worstAt(length: number): number {
    const calls = judgements(length);
    const timesOf = (at: number): number[] => Array.from({ length: runs }, () => time(calls[at]!));
    return Math.max(...slowest.map((at) => median(timesOf(at))));
  }
  return { judgeRepeatedMs: worstAt(2000), judgeRepeated10xMs: worstAt(20_000) };
}

/** From the key to the frame that shows the refusal. */
async function timePaste(panel: Page, length: number, runs: number): Promise<number> {
  await panel.evaluate(
    (size) => navigator.clipboard.writeText('hola hola\n'.repeat(size / 10)),
    length,
  );
  const times: number[] = [];
  for (let run = 0; run < runs; run += 1) {
    const start = performance.now();
    await panel.keyboard.press('ControlOrMeta+v');
    await panel.evaluate(() => new Promise(requestAnimationFrame));
    times.push(performance.now() - start);
    await panel.getByRole('alert').waitFor();
  }
  return median(times);
}

/** Changes to any area of `chrome.storage`, for every 100 keys. */
async function countWrites(panel: Page, keys: number): Promise<number> {
  await panel.getByRole('textbox', { name: 'Message' }).clear();
  await panel.waitForTimeout(1000);
  await panel.evaluate(`{
    const count = (globalThis.count = { writes: 0 });
    chrome.storage.onChanged.addListener(() => (count.writes += 1));
  }`);
  await panel.keyboard.type('hola '.repeat(keys / 5), { delay: KEY_MS });
  await panel.waitForTimeout(1000);
  return (100 * Number(await panel.evaluate('count.writes'))) / keys;
}

export async function measureInput(
  standIn: Awaited<ReturnType<typeof startStandIn>>,
  runs: number,
): Promise<Record<string, number>> {
  const judged = measureJudge(runs);
  const aparte = await launchAparte();
  try {
    await aparte.connect(standIn.url);
    const panel = await openScene(aparte, (await aparte.addProfile()).id);
    return {
      ...judged,
      draftWritesPer100: await countWrites(panel, 100),
      draftWritesPer100At10x: await countWrites(panel, 1000),
      pasteRefusedMs: await timePaste(panel, 1e6, runs),
      pasteRefused10xMs: await timePaste(panel, 1e7, runs),
    };
  } finally {
    await aparte.close();
  }
}

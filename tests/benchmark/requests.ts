import { expect } from '@playwright/test';
import type { Aparte } from '../support/aparte';

export async function untilIdle(aparte: Aparte) {
  const jobs = async () => (await aparte.stored(['jobs'])).jobs?.jobs.length ?? 0;
  await expect.poll(jobs, { timeout: 900_000, intervals: [20, 50, 200] }).toBe(0);
}

/** Milliseconds from sending a request until its answer, as a page sees them. */
export async function timeRequest(aparte: Aparte, type: string, data: unknown) {
  const message = JSON.stringify({ type, data });
  const { ms, answer } = await (
    await aparte.backstage()
  ).evaluate<{ ms: number; answer: { ok: boolean } }>(`(async (start) => {
    const answer = await chrome.runtime.sendMessage(${message});
    return { ms: performance.now() - start, answer };
  })(performance.now())`);
  expect(answer).toMatchObject({ ok: true });
  return ms;
}

/** Saves a draft ten times a second until the work is over, and gives the longest that one took. */
export async function longestSaveDuring(aparte: Aparte, ref: object, work: () => Promise<unknown>) {
  let isOver = false;
  const working = work().finally(() => (isOver = true));
  let longest = 0;
  for (let count = 0; !isOver; count += 1) {
    const draft = { ...ref, text: `Hola ${count}`, spoken: false };
    longest = Math.max(longest, await timeRequest(aparte, 'draft.save', draft));
    await Promise.race([working, new Promise((resolve) => setTimeout(resolve, 100))]);
  }
  await working;
  return longest;
}

// Times the tabs after a year of daily use, and a turn's memory update at 50 and 50,000 records.
// Run with: node scripts/run.js tests/simulation/measure.ts
import type { Page } from '@playwright/test';
import { conceptsOf } from '@/lib/content/concepts';
import type { Task } from '@/lib/core/job';
import { learnerMessage } from '@/lib/core/message';
import { formatId } from '@/lib/core/primitives';
import { appendItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { launchAparte } from '../support/aparte';
import { buildForTests } from '../support/build-extension';
import { correction, openNotebook } from './notebook';
import { yearOfPractice } from './year-of-practice';

const OPENINGS = 9;
const TURNS = 30;
const YEAR_MS = 365 * 86_400_000;
/** What is on screen once each tab has its data. */
const READY = {
  Review: 'textarea',
  Progress: 'svg[role=img]',
  History: 'main li',
  Talk: '[aria-label="Play the suggested scene"]',
};

function report(name: string, times: number[]) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`);
}

/** From the click to the frame after the one that has the tab's content. */
function timeTab(page: Page, name: string, ready: string) {
  return page.evaluate<number>(`(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const tab = [...document.querySelectorAll('[role=tab]')].find((tab) => tab.textContent === '${name}');
    const start = performance.now();
    tab.click();
    do await frame(); while (!document.querySelector('${ready}'));
    await frame();
    return performance.now() - start;
  })()`);
}

async function measureTabs() {
  const aparte = await launchAparte();
  await aparte.store(await yearOfPractice());
  const times = new Map(Object.keys(READY).map((name) => [name, [] as number[]]));
  for (let opening = 0; opening < OPENINGS; opening += 1) {
    // A new page each time, so that every opening also loads the tab's code.
    const page = await aparte.openPanel();
    await page.locator(READY.Talk).waitFor();
    for (const [name, ready] of Object.entries(READY))
      times.get(name)!.push(await timeTab(page, name, ready));
    await page.close();
  }
  for (const [name, taken] of times) report(`${name} tab after a year`, taken);
  await aparte.close();
}

/** A history spread over a year, all of it due, and some turns that memory has yet to hear of. */
async function backlog(size: number) {
  const book = await openNotebook({ start: new Date().toISOString() });
  const { ports, profileId } = book;
  const concepts = conceptsOf('es');
  const mistake = (at: Date, index: number, session_id: string) =>
    correction(`Yo soy cansada el día ${index}.`, 'soy', 'estoy', {
      id: formatId('corr', at, String(index)),
      timestamp: at.toISOString(),
      concept: concepts[index % concepts.length]!.id,
      session_id,
    });
  const add = (records: ReturnType<typeof mistake>[]) =>
    ports.store.transact((transaction) =>
      appendItems(transaction, correctionHistory(profileId), records),
    );
  const start = Date.now() - YEAR_MS;
  await add(
    Array.from({ length: size }, (_record, index) =>
      mistake(new Date(start + (YEAR_MS * index) / size), index, 'conv_old'),
    ),
  );
  await book.rebuild();

  const talk = book.converse();
  const fresh = Array.from({ length: TURNS }, (_record, index) =>
    mistake(ports.now(), index, talk.conversation.id),
  );
  await add(fresh);
  const turns = fresh.map(({ id, timestamp, sentence }, index): Task[] => {
    const message = learnerMessage(
      { id: `msg_${index}`, at: timestamp },
      `${sentence} Me gusta leer.`,
    );
    talk.conversation.messages.push({
      ...message,
      checkedBy: 'model',
      conceptsUsed: [{ concept: 'gustar', evidence: 'Me gusta' }],
    });
    return [
      { kind: 'remember-turn', ...talk.ref, messageId: message.id, facts: [] },
      { kind: 'reconcile-correction', profileId, correctionId: id },
    ];
  });
  await talk.save();
  return { values: await book.area.get(await book.area.getKeys()), turns };
}

async function measureTurns(size: number) {
  const { values, turns } = await backlog(size);
  const aparte = await launchAparte();
  const entries = Object.entries(values);
  while (entries.length > 0) await aparte.store(Object.fromEntries(entries.splice(0, 40)));
  const page = await aparte.backstage();
  const times = [];
  for (const [turn, tasks] of turns.entries()) {
    const jobs = tasks.map((task, index) => ({
      id: `job_${turn}_${index}`,
      task,
      attempts: 0,
      notBefore: 0,
    }));
    times.push(
      await page.evaluate<number>(`new Promise(async (resolve) => {
        const start = performance.now();
        chrome.storage.local.onChanged.addListener(function done({ jobs }) {
          if (jobs?.newValue.jobs.length !== 0) return;
          chrome.storage.local.onChanged.removeListener(done);
          resolve(performance.now() - start);
        });
        await chrome.storage.local.set({ jobs: { schema_version: 1, jobs: ${JSON.stringify(jobs)} } });
        chrome.runtime.sendMessage({ type: 'work.resume', data: null });
      })`),
    );
  }
  report(`Remembering a turn and its mistake at ${size} records`, times);
  await aparte.close();
}

buildForTests();
await measureTabs();
for (const size of [50, 50_000]) await measureTurns(size);

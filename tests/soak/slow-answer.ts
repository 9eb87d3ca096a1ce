import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { findChrome } from '../../scripts/browser/find-chrome';
import { launchAparte, LOOPBACK_ONLY } from '../support/aparte';
import { LOOPBACK_BUILD } from '../support/build-extension';
import { startStandIn } from '../support/stand-in/stand-in';

const LATENCY_MS = 70_000;

/**
 * An attached debugger may keep a worker alive, so a turn is left waiting and Chromium is started
 * with none, and with no page open. It needs Chromium: branded Chrome ignores `--load-extension`.
 */
export async function checkSlowAnswer() {
  const standIn = await startStandIn();
  const aparte = await launchAparte();
  try {
    await aparte.connect(standIn.url);
    standIn.failNext('hang');
    const { id: profileId } = await aparte.addProfile();
    const { data } = await aparte.send('conversation.start', {
      profileId,
      scenarioId: 'introduce-yourself',
    });
    await expect.poll(() => standIn.requests.length).toBe(1);

    await aparte.restart(async (profileDir) => {
      standIn.options.latencyMs = LATENCY_MS;
      const flags = [
        '--headless',
        LOOPBACK_ONLY,
        '--disable-background-networking',
        '--no-first-run',
      ];
      if (process.getuid?.() === 0) flags.push('--no-sandbox');
      const places = [
        `--user-data-dir=${profileDir}`,
        `--load-extension=${LOOPBACK_BUILD}`,
        'about:blank',
      ];
      const chrome = spawn(findChrome(), [...flags, ...places], { stdio: 'ignore' });
      const exited = once(chrome, 'exit');
      try {
        await expect.poll(() => standIn.requests.length, { timeout: 60_000 }).toBe(2);
        await sleep(LATENCY_MS + 5000);
      } finally {
        chrome.kill();
        await exited;
      }
    });
    const key = `conversation_${profileId}_${data.conversationId}`;
    const { messages } = (await aparte.stored([key]))[key];
    const arrived = messages.length === 1 && standIn.requests.length === 2;
    return {
      tally: { requests: standIn.requests.length - 1 },
      problems: arrived ? [] : ['The 70 s answer did not arrive.'],
    };
  } finally {
    await aparte.close();
    await standIn.close();
  }
}

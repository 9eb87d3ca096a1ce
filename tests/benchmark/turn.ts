import { launchAparte } from '../support/aparte';
import { alternate } from './median';
import { timeMessage } from './stopwatch';
import { openScene, playTurns, RETRY, TUTOR_LINE, untilAnswered } from './scene';

/** Runs in a page: the time until a streamed answer holds the first letter of its reply. */
async function bareFetch({ url, body }) {
  const start = performance.now();
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/chat/completions`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  let events = '';
  for await (const chunk of response.body!.pipeThrough(new TextDecoderStream())) {
    events += chunk;
    const whole = events.split('\n\n').slice(0, -1);
    const text = whole
      .map((event) => JSON.parse(event.slice(6)).choices[0].delta.content ?? '')
      .join('');
    if (/"reply":"[^"]/.test(text)) return performance.now() - start;
  }
  throw new Error('The stand-in sent no reply.');
}

export async function measureTurn(standIn, runs: number) {
  const aparte = await launchAparte();
  try {
    await aparte.connect(standIn.url);
    const panel = await openScene(aparte, (await aparte.addProfile()).id);
    const backstage = await aparte.backstage();

    Object.assign(standIn.options, { latencyMs: 400, tokensPerSecond: 80 });
    const firstWord = await alternate(runs, {
      async panel(run) {
        const elapsed = await timeMessage(panel, `Vivo en la calle ${run}`, {
          selector: '[data-speaker="arriving"]',
        });
        await untilAnswered(panel);
        await panel.waitForTimeout(300);
        return elapsed;
      },
      bare: () =>
        backstage.evaluate(bareFetch, { url: standIn.url, body: standIn.requests.at(-1).body }),
    });
    Object.assign(standIn.options, { latencyMs: 0, tokensPerSecond: undefined });

    const turnCalls = () =>
      standIn.requests.filter(({ schemaName }) => schemaName !== 'verification').length;
    let retryModelCalls = 0;
    const local = await alternate(runs, {
      async bubble(run) {
        const elapsed = await timeMessage(panel, `Yo ser de la plaza ${run}`, {
          selector: '[data-speaker="learner"]',
          text: `de la plaza ${run}`,
        });
        await panel.locator(RETRY).waitFor();
        return elapsed;
      },
      async retry(run) {
        const before = turnCalls();
        const selector = `[role="log"] > :last-child ${TUTOR_LINE}`;
        const elapsed = await timeMessage(panel, `Soy de la plaza ${run}`, { selector });
        retryModelCalls += turnCalls() - before;
        return elapsed;
      },
    });
    return {
      bareFetchMs: firstWord.bare,
      firstWordMs: firstWord.panel,
      firstWordRatio: firstWord.panel / firstWord.bare,
      bubbleMs: local.bubble,
      retryMs: local.retry,
      retryModelCalls,
    };
  } finally {
    await aparte.close();
  }
}

export async function measureHeap(standIn) {
  const aparte = await launchAparte();
  try {
    await aparte.connect(standIn.url);
    const panel = await openScene(aparte, (await aparte.addProfile()).id);
    await playTurns(panel, 200);
    const devtools = await aparte.context.newCDPSession(panel);
    await devtools.send('HeapProfiler.collectGarbage');
    return { panelHeapMb: (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6 };
  } finally {
    await aparte.close();
  }
}

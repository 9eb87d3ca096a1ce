import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propertyRuns } from '@/tests/support/property';
import type { LiveEntry } from './live-entry';
import { createLiveLog, TRANSCRIPT_WAIT_MS } from './live-log';

const SER = { original: 'yo ser', corrected: 'yo soy', correction_type: 'grammar' } as const;

/** The text of the turn that each correction was bound to. */
function boundTo(entries: LiveEntry[]) {
  const textOf = (id: string) =>
    entries.flatMap((entry) => (entry.kind === 'turn' && entry.id === id ? entry.text : [])).at(-1);
  return entries.flatMap((entry) => (entry.kind === 'correction' ? textOf(entry.turnId) : []));
}

function logOf(transcripts: string[], apartMs = 5000) {
  const log = createLiveLog('call', 'es', null);
  for (const [at, whole] of transcripts.entries()) {
    log.hear(`item${at}`, at * apartMs, { whole });
    log.beginResponse(`response${at}`);
    log.say(`response${at}`, `line${at}`, at * apartMs, { whole: `Respuesta número ${at}.` });
  }
  return log;
}

test('in whatever order transcripts and calls arrive, each correction finds its turn', () => {
  const said = ['Yo ser Ana.', 'Vivo en un casa.', 'Yo ser alta.'];
  const wrong = ['yo ser', 'un casa', 'yo ser'];
  const steps = [0, 1, 2].flatMap((at) => [`heard ${at}`, `called ${at}`]);
  fc.assert(
    fc.property(fc.shuffledSubarray(steps, { minLength: steps.length }), (order) => {
      const log = createLiveLog('call', 'es', null);
      for (const at of said.keys()) {
        log.hear(`item${at}`, 0);
        log.beginResponse(`response${at}`);
      }
      const entries = order.flatMap((step) => {
        const at = Number(step.at(-1));
        if (step.startsWith('heard')) log.hear(`item${at}`, 9, { whole: said[at]! });
        else
          log.correct(`response${at}`, { ...SER, original: wrong[at]!, corrected: said[at]! }, 9);
        return log.drain(9);
      });
      // Each correction carries the sentence that it was meant for.
      const meant = entries.flatMap((entry) =>
        entry.kind === 'correction' ? entry.correction.corrected : [],
      );
      expect(meant).toHaveLength(said.length);
      expect(boundTo(entries)).toEqual(meant);
    }),
    propertyRuns,
  );
});

test.each([
  ['its words', ['Yo ser Ana.', 'Sí.'], {}, 'Yo ser Ana.'],
  [
    'the learner’s excerpt',
    ['Yo ser Ana.', 'Yo ser alta.'],
    { learner_excerpt: 'yo ser ana' },
    'Yo ser Ana.',
  ],
  ['the tutor’s excerpt', ['Soy Ana.', 'Sí.'], { assistant_excerpt: 'número 0' }, 'Soy Ana.'],
  [
    'the turn it answered',
    ['Yo ser Ana.', 'Yo soy alta.'],
    { learner_excerpt: 'Yo ser alta' },
    'Yo soy alta.',
  ],
])('a correction is bound by %s', (_, transcripts, excerpts, turn) => {
  const log = logOf(transcripts);
  log.correct('response1', { ...SER, ...excerpts }, 6000);
  expect(boundTo(log.drain(6000))).toEqual([turn]);
});

test('a turn from minutes ago does not claim a correction', () => {
  const log = logOf(['Yo ser Ana.', 'Soy alta.'], 300_000);
  log.correct('response1', SER, 300_000);
  expect(boundTo(log.drain(300_000))).toEqual(['Soy alta.']);
});

test('a correction waits for its transcript, but not for ever', () => {
  const log = createLiveLog('call', 'es', null);
  log.hear('item', 0);
  log.correct('response', SER, 0);
  expect(log.drain(TRANSCRIPT_WAIT_MS - 1)).toEqual([]);
  expect(boundTo(log.drain(TRANSCRIPT_WAIT_MS))).toEqual(['']);
});

test('closing hands over half-finished transcripts, once', () => {
  const log = createLiveLog('call', 'es', null);
  log.hear('item', 0, { delta: 'Me llamo' });
  log.say('response', 'line', 0, { delta: 'Mucho' });
  expect(log.drain(1)).toEqual([]);
  expect(log.drain(1, true)).toMatchObject([{ text: 'Me llamo' }, { text: 'Mucho' }]);
  expect(log.drain(2, true)).toEqual([]);
});

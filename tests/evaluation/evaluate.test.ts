import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { startStandIn } from '../support/stand-in/stand-in';
import { evaluate } from './evaluate';

const folder = mkdtempSync(join(tmpdir(), 'aparte-eval-'));
const standIn = await startStandIn({ apiKey: 'sk-right' });
const SERVER = {
  WXT_BASE_URL: standIn.url,
  WXT_TUTOR_MODEL: 'tutor',
  WXT_VERIFIER_MODEL: 'judge',
  OPENAI_API_KEY: 'sk-right',
};
const FILES = '--in in.jsonl --out out.jsonl';

const row = (id: string, text: string, reference = text, lang = 'es') =>
  JSON.stringify({ id, lang, text, references: [reference] });
const WRONG = row('a', 'Yo ser de Lima.', 'Yo soy de Lima.');
const RIGHT = row('b', 'Vivo en Quito.');

async function run(flags: string, content: string, environment = {}) {
  writeFileSync(join(folder, /--in (in\.\w+)/.exec(flags)?.[1] ?? 'in.jsonl'), content);
  const printed: string[] = [];
  const warned: string[] = [];
  const progress: number[] = [];
  const code = await evaluate(
    flags.split(' '),
    { INIT_CWD: folder, ...environment },
    {
      print: (line) => printed.push(line),
      warn: (line) => warned.push(line),
      progress: (done) => progress.push(done),
    },
  );
  const written = readFileSync(join(folder, 'out.jsonl'), 'utf8').trim().split('\n');
  const scores = printed.map((line) => JSON.parse(line.slice(line.indexOf('{'))));
  return { code, scores, warned, progress, written: written.map((line) => JSON.parse(line)) };
}

beforeEach(() => standIn.reset());
afterAll(async () => {
  await standIn.close();
  rmSync(folder, { recursive: true });
});

describe('with the offline tutor', () => {
  it('writes and scores each line, whatever the line endings', async () => {
    const result = await run(`--tutor offline ${FILES}`, `\uFEFF${WRONG}\r\n\r\n${RIGHT}\r\n`);
    expect(result).toMatchObject({
      code: 0,
      progress: [1, 2],
      written: [
        { id: 'a', corrected: 'Yo soy de Lima.' },
        { id: 'b', corrected: 'Vivo en Quito.' },
      ],
      scores: [{ caught: 100, precision: 100, false_alarms: 0 }],
    });
  });

  it('takes every change to a plain text file as a false alarm, up to the limit', async () => {
    const { scores } = await run(
      '--tutor offline --in in.txt --out out.jsonl --limit 2',
      'Hola.\nTengo un casa.\nAdiós.',
    );
    expect(scores).toMatchObject([{ false_alarms: 50, clean_lines: 2 }]);
  });

  it('goes on past a line that the product would refuse, and says so', async () => {
    const { code, warned, written } = await run(
      `--tutor offline ${FILES}`,
      `${row('e', ' ')}\n${WRONG}`,
    );
    expect(warned).toEqual(['e counts as unchanged: Write something first.']);
    expect([code, written.length]).toEqual([1, 2]);
  });

  it.each([
    [FILES, WRONG, '--tutor must be offline or model'],
    ['--tutor offline --in in.jsonl', WRONG, 'Both --in and --out'],
    [`--tutor offline ${FILES} --fast`, WRONG, "'--fast'"],
    [`--tutor offline ${FILES} --limit 0`, WRONG, '--limit must be'],
    ['--tutor offline --in none.jsonl --out out.jsonl', WRONG, 'no such file'],
    ['--tutor offline --in in.jsonl --out in.jsonl', WRONG, 'would overwrite'],
    ['--tutor offline --in in.jsonl --out .', WRONG, 'Cannot write'],
    [`--tutor offline ${FILES}`, '\n', 'has no lines'],
    [`--tutor offline ${FILES}`, `${WRONG}\n\n{oops`, 'Line 3 is not JSON'],
    [`--tutor offline ${FILES}`, '{"id":"a","lang":"es","text":"x"}', 'no usable "references"'],
    [`--tutor offline ${FILES}`, `${WRONG}\n${WRONG}`, 'Line 2 repeats the id'],
    [`--tutor offline ${FILES}`, row('d', 'Hallo', 'Hallo', 'de'), 'knows only Spanish'],
    [`--tutor model ${FILES}`, WRONG, 'needs OPENAI_API_KEY'],
  ])('explains what is wrong with %s on %j', async (flags, content, message) => {
    await expect(run(flags, content)).rejects.toThrow(message);
  });
});

describe('with a model', () => {
  it('scores before and after the verifier withdraws a correction', async () => {
    standIn.answer('verification', () => ({
      verdict: 'overturned',
      rule: 'It is right.',
      confidence: 0.9,
    }));
    const { scores, written } = await run(`--tutor model ${FILES}`, WRONG, SERVER);
    expect(scores).toMatchObject([{ caught: 100 }, { caught: 0 }]);
    expect(written).toEqual([{ id: 'a', corrected: 'Yo ser de Lima.' }]);
  });

  it('greets once, and asks each model for its own part', async () => {
    const { scores } = await run(`--tutor model ${FILES}`, `${WRONG}\n${RIGHT}`, SERVER);
    expect(scores).toMatchObject([{ caught: 100 }, { caught: 100, false_alarms: 0 }]);
    expect(standIn.requests.map(({ body }) => body.model)).toEqual([
      'tutor',
      'tutor',
      'judge',
      'tutor',
    ]);
  });

  it('stops at a wrong key', async () => {
    const running = run(`--tutor model ${FILES}`, WRONG, { ...SERVER, OPENAI_API_KEY: 'sk-wrong' });
    await expect(running).rejects.toMatchObject({ code: 'wrong_key' });
  });
});

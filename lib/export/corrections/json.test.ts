import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CORRECTION_TYPES } from '@/lib/core/correction';
import { withTexts } from '@/lib/i18n/coded-text';
import { coded } from '@/lib/i18n/english';
import { propertyRuns } from '@/tests/support/property';
import { awkwardCorrections, sampleCorrection } from '@/tests/support/sample-corrections';
import { MAX_FILE_BYTES } from '../json-file';
import { correctionsToJson, readCorrectionsFile } from './json';

const read = (content: BlobPart) => readCorrectionsFile(new Blob([content]), 'es');
const fileOf = (...corrections: unknown[]) => JSON.stringify({ schema_version: 1, corrections });

const BASE = {
  id: 'corr_1',
  timestamp: '2026-03-01T10:00:00+01:00',
  session_id: 'session 1',
  original: 'Yo es Ana',
  corrected: 'Yo soy Ana',
  correction_type: 'grammar',
  status: 'verified',
  rule: 'Yo takes soy.',
  confidence: 0.9,
  category: 'Verbs',
  user_feedback: null,
};

test('any history comes back from its export unchanged', async () => {
  const text = fc.string({ unit: 'binary', maxLength: 12 });
  const record = fc
    .record({
      before: text,
      original: text,
      corrected: text,
      rule: fc.option(text),
      concept: text,
      correction_type: fc.constantFrom(...CORRECTION_TYPES),
      status: fc.constantFrom('detected', 'verifying', 'verified', 'failed'),
      verdict: fc.constantFrom(null, 'confirmed', 'ambiguous', 'overturned'),
      user_feedback: fc.constantFrom(null, 'agree', 'disagree'),
      confidence: fc.option(fc.nat(100).map((percent) => percent / 100)),
      isPlaced: fc.boolean(),
    })
    .map(({ before, isPlaced, ...fields }) => ({
      ...fields,
      sentence: before + fields.original,
      offset: isPlaced ? before.length : null,
    }));
  await fc.assert(
    fc.asyncProperty(fc.array(record), async (changes) => {
      const records = changes.map((change, index) => sampleCorrection(index, change));
      expect(await read(correctionsToJson(records))).toEqual(records);
    }),
    propertyRuns,
  );
});

test('a coded sentence is exported in English, and comes back with its code', async () => {
  const [hint, message] = [coded('common.quoted', { text: 'soy' }), coded('errors.internal')];
  const error = withTexts({ status: 500 }, { message });
  const file = correctionsToJson([withTexts(sampleCorrection(0, { error }), { hint })]);
  const expected = sampleCorrection(0, {
    hint: '“soy”',
    coded: { hint },
    error: { ...error, message: 'Something went wrong inside Aparte. Try again.' },
  });
  expect(JSON.parse(file).corrections).toEqual([expected]);
  expect(await read(file)).toEqual([expected]);
});

test.each([[null], ['rule'], [[]], [{ rule: 7 }], [{ rule: { code: 'a', values: { b: null } } }]])(
  'a record whose codes are %j comes in without them',
  async (codes) => {
    const error = { status: 502, message: 'Unavailable.' };
    const given = { ...BASE, coded: codes, error: { ...error, coded: codes } };
    expect(await read(fileOf(given))).toEqual(await read(fileOf({ ...BASE, error })));
  },
);

test('an export cut off anywhere is refused', async () => {
  const bytes = Buffer.from(correctionsToJson(awkwardCorrections()).trim());
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 20, max: bytes.length - 1 }), async (length) => {
      await expect(read(bytes.subarray(0, length))).rejects.toThrow('cut short');
    }),
    propertyRuns,
  );
});

test('a record with only the base fields is filled in', async () => {
  expect(await read(fileOf(BASE))).toMatchObject([
    {
      ...BASE,
      timestamp: '2026-03-01T09:00:00.000Z',
      language: 'es',
      sentence: 'Yo es Ana',
      offset: 0,
      concept: 'other',
      verdict: 'confirmed',
    },
  ]);
});

test.each([
  [{ status: 'detected' }, { verdict: null }],
  [{ is_ambiguous: true }, { verdict: 'ambiguous' }],
  [{ timestamp: '2026-03-01 10:00:00+0100' }, { timestamp: '2026-03-01T09:00:00.000Z' }],
  [{ sentence: null }, { sentence: 'Yo es Ana' }],
  [{ timestamp: 1772355600000 }, { timestamp: '2026-03-01T09:00:00.000Z' }],
  [{ sentence: 'Sí. Yo es Ana', offset: 1 }, { offset: 4 }],
  [{ sentence: 'Otra frase', offset: 1 }, { offset: null }],
])('a record with %j gets %j', async (given, expected) => {
  expect(await read(fileOf({ ...BASE, ...given }))).toMatchObject([expected]);
});

test.each([
  ['a byte-order mark', (text: string) => `\ufeff${text}`],
  ['Windows line ends', (text: string) => text.replaceAll('\n', '\r\n')],
  ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 and no mark', (text: string) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16 and no mark', (text: string) => Buffer.from(text, 'utf16le').swap16()],
  ['big-endian UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file saved with %s reads the same', async (_how, save) => {
  const records = awkwardCorrections();
  expect(await read(save(correctionsToJson(records)))).toEqual(records);
});

test.each([
  ['is empty', ''],
  ['not an Aparte export', 'Date,Original'],
  ['not an Aparte export', '{"name":"package"}'],
  ['not an Aparte export', '[]'],
  ['newer version', '{"schema_version":2,"corrections":{}}'],
  ['the number 1 as its “schema_version”', '{"schema_version":"1","corrections":[]}'],
  ['needs a valid “language”', fileOf({ ...BASE, language: 'es.' })],
  ['Restore it in Settings', '{"format":"aparte-backup"}'],
  ['Save it as UTF-8', Buffer.from(fileOf({ ...BASE, original: 'año' }), 'latin1')],
  [
    'Correction 2 in this file needs a valid “timestamp”',
    fileOf(BASE, { ...BASE, timestamp: '01/02/2026' }),
  ],
  ['needs a valid “timestamp”', fileOf({ ...BASE, timestamp: '2026-02-30T10:00:00Z' })],
  ['needs a valid “confidence”', fileOf({ ...BASE, confidence: 90 })],
  ['Correction 1 in this file is not a record', fileOf(null)],
  ['has French corrections, and this profile is for Spanish', fileOf({ ...BASE, language: 'fr' })],
])('a bad file is refused with “%s”', async (message, content) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a file past the limit is refused without being read', async () => {
  const file = { size: MAX_FILE_BYTES + 1 } as Blob;
  await expect(readCorrectionsFile(file, 'es')).rejects.toThrow('up to 250 MB');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMemoryArea } from '@/lib/storage/area';
import { settingsDocument } from '@/lib/storage/documents';
import { portableLists } from '@/lib/storage/portable';
import { createStore } from '@/lib/storage/store';
import { propertyRuns } from '@/tests/support/property';
import { awkwardCorrections } from '@/tests/support/sample-corrections';
import { sampleConversation, settingsFor, storeLearner } from '@/tests/support/sample-learner';
import { correctionsToJson } from '../corrections/json';
import { readBackup } from './read';
import { writeBackup } from './write';

const store = createStore(createMemoryArea());
await storeLearner(store, {
  corrections: awkwardCorrections(),
  conversations: [sampleConversation('conv_1', [1])],
});
await store.transact(async (t) =>
  t.put(settingsDocument, settingsFor('https://models.example/v1')),
);
const backup = await writeBackup(store, new Date(0));

const read = (content: BlobPart) => readBackup(new Blob([content]));

test('no two lists of a profile share a name in a backup', () => {
  const names = portableLists('prof_1').map(({ field }) => field);
  expect(names).toEqual([...new Set(names)]);
});

test('a backup cut off anywhere is named as cut short', async () => {
  const bytes = Buffer.from(backup);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 25, max: bytes.length - 1 }), async (length) => {
      await expect(read(bytes.subarray(0, length))).rejects.toThrow('cut short');
    }),
    propertyRuns,
  );
});

test.each([
  ['not an Aparte backup', '{"format":"other"}'],
  ['not an Aparte backup', 'PK\u0003\u0004'],
  ['Import it on the History tab', correctionsToJson([])],
  ['newer version', backup.replace('"schema_version":1', '"schema_version":2')],
  ['newer version', backup.replace('"scenes":[],"schema_version":1', '"schema_version":2')],
  ['newer version', backup.replace('"lists":{', '"lists":{"stickers":{},')],
  ['newer version', backup.replace('"settings":{', '"settings":{"api_keys":{},')],
  ['the list of profiles cannot be read', backup.replace('prof_sample', 'prof_other')],
  ['the id of “Sam” cannot be read', backup.replaceAll('prof_sample', 'page')],
  ['does not teach', backup.replace('"language":"es"', '"language":"tlh"')],
])('a bad file is refused with “%s”', async (message, content) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('one damaged correction is set aside, and the rest of the file is read', async () => {
  const file = JSON.parse(backup);
  const { corrections } = file.profiles[0].lists.corrections;
  corrections[1].original = 7;
  const { lists, losses, setAside } = await read(JSON.stringify(file));
  expect(lists[0]!.items).toEqual(corrections.toSpliced(1, 1));
  expect(losses).toEqual([{ key: 'correction_history_prof_sample', items: 1, details: 0 }]);
  expect(Object.values(setAside)).toEqual([{ schema_version: 1, corrections: [corrections[1]] }]);
});

test.each([
  ['another profile’s conversation', '"profileId":"prof_sample"', '"profileId":"prof_x"', 0, 1],
  ['settings with no web address', 'https://models.example', 'nowhere', 1, 0],
  [
    'a profile whose language is damaged',
    '"language":"es","variety":"es-MX"',
    '"language":7',
    1,
    1,
  ],
])('%s costs the file nothing else', async (_what, sound, damaged, conversations, settings) => {
  const [whole, opened] = [await read(backup), await read(backup.replace(sound, damaged))];
  expect(opened.losses).toHaveLength(1);
  expect(opened.profiles).toMatchObject([{ name: 'Sam', language: 'es' }]);
  expect(opened.lists.map(({ items }) => items)).toEqual(whole.lists.map(({ items }) => items));
  expect(opened.conversations).toHaveLength(conversations);
  expect(Object.keys(opened.settings)).toHaveLength(settings);
});

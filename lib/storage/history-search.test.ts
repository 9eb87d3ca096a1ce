import { afterEach, expect, test, vi } from 'vitest';
import type { CorrectionRecord } from '@/lib/core/correction';
import { sampleCorrection, sampleCorrections } from '@/tests/support/sample-corrections';
import { createMemoryArea } from './area';
import { appendItems, putItems } from './collection-writes';
import { correctionHistory } from './correction-history';
import { applyFilter, createHistorySearch, NO_FILTER, type HistoryFilter } from './history-search';
import { createStore } from './store';

const history = correctionHistory('prof_1');

/** The given records lie on the first page, under a thousand others. */
async function historyWith(...records: CorrectionRecord[]) {
  const area = createMemoryArea();
  const store = createStore(area);
  const all = [...records, ...sampleCorrections(1000, 100_000)];
  await store.transact((transaction) => appendItems(transaction, history, all));
  const search = createHistorySearch('prof_1');
  const find = (filter: Partial<HistoryFilter>, limit = 20) =>
    search.find(store, { ...NO_FILTER, ...filter }, limit);
  return { area, store, all, find };
}

afterEach(() => vi.unstubAllEnvs());

test('with no filter the newest come first, and only the pages shown are read', async () => {
  const { area, all, find } = await historyWith();
  const get = vi.spyOn(area, 'get');
  const records = all.toReversed().slice(0, 35);
  expect(await find({}, 35)).toMatchObject({ records, matching: 1000, total: 1000 });
  expect(get.mock.calls.flat(2)).toEqual([history.key, expect.stringContaining('_page_')]);
});

test.each([
  ['MANANA', { sentence: 'Voy mañana.' }],
  ['cafe  con', { sentence: 'Con leche, un CAFÉ.' }],
  ['Película', { corrected: 'pelicula' }],
  ['strasse', { original: 'Straße' }],
  ['猫が', { sentence: '私は猫が好き' }],
  ['كتب', { sentence: 'كَتَبَ' }],
  ['subjunctive', { rule: 'Doubt takes the\tsubjunctive.\nAlways.' }],
  ['(a*', { sentence: 'Es (a*b).' }],
])('a search for %j finds %j', async (text, changes) => {
  const record = sampleCorrection(0, changes);
  const { find } = await historyWith(record);
  expect(await find({ text })).toMatchObject({ records: [record], matching: 1, total: 1001 });
});

test('a search looks at what the learner can read, not at ids and dates', async () => {
  const { find } = await historyWith();
  expect((await find({ text: 'corr_' })).matching).toBe(0);
  expect((await find({ text: '2026' })).matching).toBe(0);
});

test.each<[Partial<HistoryFilter>, Partial<CorrectionRecord>]>([
  [{ type: 'vocabulary' }, { correction_type: 'vocabulary' }],
  [{ verdict: 'overturned' }, { verdict: 'overturned' }],
  [{ verdict: 'unchecked' }, { verdict: null, status: 'failed' }],
  [{ verdict: 'disputed' }, { user_feedback: 'disagree' }],
  [{ concept: 'gustar', text: 'cansada' }, { concept: 'gustar' }],
])('the filter %j keeps only %j', async (filter, changes) => {
  const record = sampleCorrection(0, changes);
  expect((await (await historyWith(record)).find(filter)).records).toEqual([record]);
});

test('dates are days of the local calendar, both ends included', async () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  const records = [
    '2025-06-09T14:59:59.999Z',
    '2025-06-09T15:00:00.000Z',
    '2025-06-10T14:59:59.999Z',
    '2025-06-10T15:00:00.000Z',
  ].map((timestamp, index) => sampleCorrection(index, { timestamp }));
  const { find } = await historyWith(...records);
  const found = await find({ from: '2025-06-10', to: '2025-06-10' });
  expect(found.records).toEqual([records[2], records[1]]);
});

test('a second search reads no index again, yet sees an edit to an old record', async () => {
  const { area, store, find } = await historyWith(sampleCorrection(0));
  await find({ text: 'nothing' });
  const get = vi.spyOn(area, 'get');
  await find({ text: 'nada' });
  expect(get.mock.calls.flat(2)).toEqual([history.key]);
  const disputed = sampleCorrection(0, { user_feedback: 'disagree' });
  await store.transact((transaction) => putItems(transaction, history, [disputed]));
  expect((await find({ verdict: 'disputed' })).records).toEqual([disputed]);
});

test('a page whose index is lost is still searched', async () => {
  const record = sampleCorrection(0, { sentence: 'Un gato.' });
  const { area, find } = await historyWith(record);
  await area.remove([`${history.key}_index_1`]);
  expect((await find({ text: 'gato' })).records).toEqual([record]);
});

test('records on a damaged page are not counted as found', async () => {
  const { area, find } = await historyWith(sampleCorrection(0, { sentence: 'Un gato.' }));
  await area.set({ [`${history.key}_page_1`]: 'damaged' });
  expect(await find({ text: 'gato' })).toMatchObject({ records: [], matching: 0 });
});

test('a match brings the other records of its message, from whichever page they lie on', async () => {
  const all = Array.from({ length: 300 }, (_each, index) =>
    sampleCorrection(index, { message_id: `msg_${(index + 1) >> 1}`, rule: `rule${index}x` }),
  );
  const store = createStore(createMemoryArea());
  await store.transact((transaction) => putItems(transaction, history, all));
  for (const index of [239, 240, 269, 270]) {
    const filter = { ...NO_FILTER, text: `rule${index}x` };
    const { neighbours } = await createHistorySearch('prof_1').find(store, filter, 5);
    const own = all.filter(({ message_id }) => message_id === all[index]!.message_id);
    expect(new Set(neighbours)).toEqual(new Set(own));
  }
});

test.each([
  ['Formal and informal', 'formal AND informal'],
  ['Tú y usted', 'tu y usted'],
  ['Formal and informal', 'informal mañana'],
])('a concept shown as “%s” is found by “%s”, though no index holds it', async (name, text) => {
  const record = sampleCorrection(0, { concept: 'register', sentence: 'Voy mañana.' });
  const newest = { ...record, id: 'corr_newest', timestamp: '2099-01-01T00:00:00.000Z' };
  const { store, all } = await historyWith(record);
  await store.transact((transaction) => appendItems(transaction, history, [newest]));
  const [names, filter] = [{ register: name }, { ...NO_FILTER, text }];
  const found = await createHistorySearch('prof_1', names).find(store, filter, 20);
  expect(found).toMatchObject({ records: [newest, record], matching: 2 });
  expect(applyFilter(all, filter, names)).toEqual([record]);
});

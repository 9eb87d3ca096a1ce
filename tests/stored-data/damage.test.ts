import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isAwaitingAnswer } from '@/lib/core/conversation';
import { isAwaitingCheck } from '@/lib/core/correction';
import { abandonRestore } from '@/lib/engine/backup/stage-restore';
import { rebuildMemory } from '@/lib/engine/memory/jobs';
import { checkStorage } from '@/lib/engine/repair/check-storage';
import { answerReview } from '@/lib/engine/review/answer-review';
import { inspectKey } from '@/lib/engine/set-aside';
import { saveWords } from '@/lib/engine/words/save-words';
import { writeBackup } from '@/lib/export/backup/write';
import { createMemoryArea } from '@/lib/storage/area';
import { countItems, readAll } from '@/lib/storage/collection';
import { correctionHistory } from '@/lib/storage/correction-history';
import { isRemade, ownerOf } from '@/lib/storage/damage/keys';
import { jobsDocument, rosterDocument } from '@/lib/storage/documents';
import { readDueCards } from '@/lib/storage/due-cards';
import { turnNotes } from '@/lib/storage/memory-documents';
import { savedWords } from '@/lib/storage/saved-words';
import { setAsideDocument } from '@/lib/storage/set-aside';
import { createReader } from '@/lib/storage/store';
import { createNodeEngine, playScene, type NodeEngine } from '../support/node-engine';
import { propertyRuns } from '../support/property';
import { restoreFrom } from '../support/restore-from';
import { correcting } from '../support/scripted-model';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- stored JSON, which is about to be any shape
type Json = any;
type Stored = Record<string, Json>;

const fixture = (release: string): Stored =>
  JSON.parse(readFileSync(`tests/fixtures/${release}/storage.json`, 'utf8'));
const dump = async ({ area }: NodeEngine): Promise<Stored> => area.get(await area.getKeys());

const NOW = new Date(JSON.parse(readFileSync('tests/fixtures/v2/backup.json', 'utf8')).created_at);
function engineOn(stored: Stored) {
  let time = NOW.getTime() + 60_000;
  // A new revision, since pages of messages are remembered by it.
  const text = JSON.stringify(stored).replace(/"revision":"/g, `$&${crypto.randomUUID()}`);
  return createNodeEngine({
    area: createMemoryArea(JSON.parse(text)),
    now: () => new Date(time++),
  });
}

/** The fixture with its unfinished work done, and memory as a rebuild leaves it. */
const healthy = await (async () => {
  const stored = fixture('v2');
  const engine = engineOn(stored);
  await abandonRestore(engine.ports, stored.restore.id);
  await engine.settle();
  for (const { id } of stored.profiles.profiles) {
    await rebuildMemory(engine.ports, { kind: 'rebuild-memory', profileId: id });
  }
  return dump(engine);
})();
const profileIds: string[] = healthy.profiles.profiles.map(({ id }: Json) => id);
const profileId = profileIds[0]!;

/** Each thing that a backup holds, by a name that ends in its id. */
function thingsIn(backup: string): Map<string, string> {
  const { roster, settings, profiles } = JSON.parse(backup);
  const things: [string, unknown][] = [
    ...Object.entries(settings),
    ...roster.profiles.map((profile: Json) => [`profile ${profile.id}`, profile]),
  ];
  for (const { id: owner, lists, conversations } of profiles) {
    for (const [name, list] of Object.entries<Json>(lists)) {
      // A conversation's line is made from the conversation.
      const items = name === 'conversations' ? [] : list[name];
      for (const item of items) things.push([`${owner} ${name} ${item.id}`, item]);
    }
    for (const { conversation, draft } of conversations) {
      const { messages, ...rest } = conversation;
      things.push([`conversation ${rest.id}`, rest], [`draft ${rest.id}`, draft]);
      for (const message of messages) things.push([`${rest.id} ${message.id}`, message]);
    }
  }
  return new Map(things.map(([name, thing]) => [name, JSON.stringify(thing)]));
}
const backupOf = ({ area }: NodeEngine) => writeBackup(createReader(area), NOW);
const everything = thingsIn(await backupOf(engineOn(healthy)));

function lostFrom(backup: string): string[] {
  const things = thingsIn(backup);
  return [...everything]
    .filter(([name, thing]) => things.get(name) !== thing)
    .map(([name]) => name);
}

function pathsIn(value: Json): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((step) => [
    [step],
    ...pathsIn(value[step]).map((path) => [step, ...path]),
  ]);
}

/** The things that lie in a part of the value under a key, which its damage may cost. */
function heldIn(key: string, part: Json): (name: string) => boolean {
  const items = [part, ...Object.values(part ?? {}).flat()];
  const ids = items.flatMap((item: Json) => item?.id ?? []);
  const conversation = /^(conversation|draft)_prof_[^_]+_(.+)/.exec(key);
  return (name) =>
    name === key ||
    name === `${conversation?.[1]} ${conversation?.[2]}` ||
    ids.includes(name.split(' ').at(-1));
}

interface Harm {
  value: Json;
  mayCost(name: string): boolean;
}

function whole(key: string, value: Json): Harm {
  const conversationId = /^conversation_prof_[^_]+_(.+)/.exec(key)?.[1];
  const isHeld = heldIn(key, healthy[key]);
  return { value, mayCost: (name) => isHeld(name) || name.split(' ').includes(conversationId!) };
}

function inOneField(key: string, pick: number, wrong: unknown): Harm {
  const value = structuredClone(healthy[key]);
  const paths = pathsIn(value);
  const path = paths[pick % paths.length]!;
  path.slice(0, -1).reduce((holder, step) => holder[step], value)[path.at(-1)!] = wrong;
  const top = healthy[key][path[0]!];
  const isItem = Array.isArray(top) && path.length > 1;
  const part = isItem ? { id: top[Number(path[1])]?.id } : Array.isArray(top) ? [top] : {};
  return { value, mayCost: heldIn(key, part) };
}

const HARMS: Record<string, (key: string, pick: number) => Harm> = {
  'cut short': (key) => whole(key, JSON.stringify(healthy[key]).slice(0, -20)),
  'of another type': (key) => whole(key, 7),
  missing: (key) => whole(key, undefined),
  'wrong in one field': (key, pick) => inOneField(key, pick, [[{ torn: true }]]),
  'short of a page reference': (key) => {
    const { pages } = healthy[key];
    return {
      value: { ...healthy[key], ...(pages && { pages: pages.slice(1) }) },
      mayCost: () => false,
    };
  },
};

/** What the worker does on waking, and when a page reports the key. */
async function wake(engine: NodeEngine, key: string) {
  await inspectKey(engine.ports, key);
  await engine.settle();
  await checkStorage(engine.ports);
  await engine.ports.store.transact(async () => undefined);
  await engine.settle();
}

async function expectToCarryOn(engine: NodeEngine, id: string) {
  const { ports } = engine;
  const ref = await engine.start(id);
  expect((await engine.say(ref, 'Ella tienen dos gatos.')).pendingRetry).not.toBeNull();
  const word = { word: 'uva', lemma: 'uva', meaning: 'grape', note: '', sentence: '', page: null };
  const [saved] = await ports.store.transact((t) => saveWords(ports, t, id, [word]));
  await engine.settle();
  const card = { kind: 'word', id: saved!.id } as const;
  const attempt = { kind: 'answer', text: 'uva' } as const;
  const { outcome, due } = await answerReview(ports, { profileId: id, card, attempt });
  expect([outcome, typeof due]).toEqual(['right', 'string']);
  expect((await ports.store.get(jobsDocument))?.jobs).toEqual([]);
}

const derivedIn = (stored: Stored) =>
  Object.entries(stored)
    .filter(([key]) => /^derived_(?!marks|keys)|_index_/.test(key))
    .sort();

// The 64 shards of an index are all alike.
const keys = Object.keys(healthy).filter((key) => !/^derived_keys_.*_[1-9]\d*$/.test(key));

test.each(keys.map((key, at) => [key, at] as const))(
  'damage to %s costs nothing else',
  async (key, at) => {
    const picks = fc.sample(fc.nat(), {
      seed: propertyRuns.seed + at,
      numRuns: Math.ceil(propertyRuns.numRuns / 100),
      unbiased: true,
    });
    const cases = Object.entries(HARMS).flatMap(([kind, harm]) =>
      (kind === 'wrong in one field' ? picks : [0]).map((pick) => ({
        how: `${kind} ${pick}`,
        ...harm(key, pick),
      })),
    );
    for (const [position, { how, value, mayCost }] of cases.entries()) {
      if (JSON.stringify(value) === JSON.stringify(healthy[key])) continue;
      const engine = engineOn({ ...healthy, [key]: value });
      const costs = isRemade(key) ? () => false : mayCost;
      const beyond = (backup: string) => lostFrom(backup).filter((name) => !costs(name));
      expect(beyond(await backupOf(engine)), `${how}, before any repair`).toEqual([]);

      await wake(engine, key);
      const backup = await backupOf(engine);
      expect(beyond(backup), how).toEqual([]);
      expect(backup).not.toContain('not-a-real-key');
      if (value !== undefined && lostFrom(backup).length > 0 && !how.startsWith('wrong in')) {
        expect(Object.values(JSON.parse(backup).set_aside), how).toContainEqual(value);
      }
      if (position === at % cases.length || key === 'profiles')
        await expectToCarryOn(engine, ownerOf(key) ?? profileId);
    }
  },
  60_000,
);

test.each(derivedIn(healthy).map(([key]) => key))(
  '%s is worked out again, with no word to the learner',
  async (key) => {
    for (const value of [undefined, { schema_version: 1, torn: true }]) {
      const engine = engineOn({ ...healthy, [key]: value });
      // Only the worker reads these, and it meets them at the next change to memory.
      if (value && key.includes('_repeats_'))
        await rebuildMemory(engine.ports, { kind: 'rebuild-memory', profileId: ownerOf(key)! });
      await wake(engine, key);
      const stored = await dump(engine);
      expect(derivedIn(stored)).toEqual(derivedIn(healthy));
      expect(stored.set_aside).toEqual(healthy.set_aside);
    }
  },
);

test.each(['v1', 'v2'])(
  'a check of what release %s stored finds nothing to mend',
  async (release) => {
    const stored = release === 'v2' ? healthy : fixture(release);
    const engine = engineOn(stored);
    if (stored.restore) await abandonRestore(engine.ports, stored.restore.id);
    await engine.settle();
    const before = await dump(engine);
    await checkStorage(engine.ports);
    expect(await dump(engine)).toEqual(before);
  },
);

describe('one bad field', () => {
  const history = correctionHistory(profileId);
  const page = `${history.key}_page_${healthy[history.key].pages.at(-1).number}`;
  async function withField(field: string, value: unknown) {
    const stored = structuredClone(healthy);
    const record = stored[page].corrections[3];
    record[field] = value;
    const engine = engineOn(stored);
    await wake(engine, page);
    const records = await engine.records(profileId);
    const { entries } = (await engine.ports.store.get(setAsideDocument))!;
    return {
      engine,
      record,
      records,
      found: records.find(({ id }) => id === record.id),
      entry: entries.at(-1)!,
    };
  }

  test('that a correction needs costs that correction, which a backup carries on', async () => {
    const { engine, record, records, found, entry } = await withField('original', null);
    expect([found, entry.items]).toEqual([undefined, 1]);
    expect(await countItems(engine.ports.store, history)).toBe(records.length);
    const due = await readDueCards(engine.ports.store, profileId, 'mistake', '2999-01-01', 999);
    expect(due.map(({ id }) => id)).not.toContain(record.id);

    const backup = await backupOf(engine);
    const other = createNodeEngine();
    for (const target of [other, other, engine]) await restoreFrom(target, backup);
    const carried = JSON.parse(backup).set_aside;
    expect(carried[entry.movedTo].corrections).toEqual([record]);
    for (const each of [other, engine])
      expect(JSON.parse(await backupOf(each)).set_aside).toEqual(carried);
  });

  test.each([
    ['confidence', 'high', null],
    ['thread', 7, undefined],
    ['hint', 7, ''],
    ['timestamp', '2025-13-01T09:00:00.000Z', '2025-12-01T09:00:00.000Z'],
    ['timestamp', '2026-02-30T09:00:00.000Z', '2026-02-28T09:00:00.000Z'],
    ['timestamp', '2024-02-30T25:61:00.000Z', '2024-02-29T23:59:00.000Z'],
  ])('such as %s = %j costs only that field', async (field, value, mended) => {
    const { record, found, entry } = await withField(field, value);
    expect(found).toEqual({ ...record, [field]: mended });
    expect(entry).toMatchObject({ items: 0, details: 1 });
  });
});

test('profiles are worked out from their data when the roster is gone', async () => {
  const engine = engineOn({ ...healthy, profiles: 7 });
  await wake(engine, 'profiles');
  const { profiles, activeId } = (await engine.ports.store.get(rosterDocument))!;
  expect(profiles).toMatchObject(profileIds.map((id) => ({ id, name: 'Spanish', language: 'es' })));
  expect(activeId).toBe(profileId);
});

test('a backup replaces a profile that was only worked out', async () => {
  const engine = engineOn({ ...healthy, profiles: 'torn' });
  await wake(engine, 'profiles');
  await restoreFrom(engine, await backupOf(engineOn(healthy)));
  expect((await engine.ports.store.get(rosterDocument))!.profiles).toEqual(
    healthy.profiles.profiles,
  );
});

test('the data of a profile whose language cannot be told stays, and goes into a backup', async () => {
  const { key } = savedWords(profileId);
  const engine = engineOn({ profiles: 7, [key]: { ...healthy[key], pages: [] } });
  await wake(engine, 'profiles');
  const words = (await dump(engine))[key];
  expect(words.words).toEqual(healthy[key].words);
  expect(Object.values(JSON.parse(await backupOf(engine)).set_aside)).toEqual([7, words]);
});

test('the older messages of a conversation whose head is lost are set aside', async () => {
  const pages = keys.filter((key) => key.startsWith('messages_of_'));
  const head = /^messages_of_(.+)_\d+$/.exec(pages[0]!)![1]!;
  const engine = engineOn({ ...healthy, [head]: 7 });
  for (const isRepaired of [false, true]) {
    if (isRepaired) await wake(engine, head);
    const carried = Object.values(JSON.parse(await backupOf(engine)).set_aside);
    expect(carried).toEqual(expect.arrayContaining(pages.map((key) => healthy[key])));
  }
});

test('a backup can set no key but a set-aside one, and never one of API keys', async () => {
  const file = JSON.parse(await backupOf(engineOn(healthy)));
  file.set_aside = { api_keys: 1, marked_sites: 1, set_aside_api_keys_0123abcd: 1 };
  const engine = createNodeEngine();
  await restoreFrom(engine, JSON.stringify(file));
  expect(await engine.area.get(Object.keys(file.set_aside))).toEqual({});
});

test.each(['torn', { schema_version: 1, jobs: [{ id: 'job_1', task: 7 }] }])(
  'with %j for jobs, a turn is still answered, checked and remembered',
  async (jobs) => {
    const { engine, ports, model, ref, profile, read, records } = await playScene();
    // Each time, before the jobs that were just queued can run.
    const { set } = engine.area;
    const torn = new Set<string>();
    engine.area.set = (values) => {
      const kinds = ((values.jobs as Json)?.jobs ?? []).map(({ task }: Json) => task.kind);
      const kind = ['answer', 'verify'].find((each) => kinds.includes(each) && !torn.has(each));
      if (kind) torn.add(kind);
      return set(kind ? { ...values, jobs } : values);
    };
    model.queue('teacher_decision', correcting(['ser', 'soy']));
    await engine.send(ref, 'Yo ser de Lima');
    await wake(engine, 'jobs');
    expect([...torn]).toEqual(['answer', 'verify']);
    expect(isAwaitingAnswer(await read())).toBe(false);
    expect((await records()).map(isAwaitingCheck)).toEqual([false]);
    expect(await readAll(ports.store, turnNotes(profile.id))).toHaveLength(1);
  },
);

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commitRestore } from '@/lib/engine/backup/commit-restore';
import { beginRestore, stageRestore } from '@/lib/engine/backup/stage-restore';
import { planRestore } from '@/lib/export/backup/plan';
import { readBackup } from '@/lib/export/backup/read';
import { readCorrectionsFile } from '@/lib/export/corrections/json';
import { createMemoryArea } from '@/lib/storage/area';
import { readAll } from '@/lib/storage/collection';
import { decode, encode } from '@/lib/storage/document';
import { conversationList, jobsDocument, rosterDocument } from '@/lib/storage/documents';
import { createHistorySearch, NO_FILTER } from '@/lib/storage/history-search';
import { portableLists } from '@/lib/storage/portable';
import { formerKey, setAsideDocument } from '@/lib/storage/set-aside';
import { createNodeEngine } from '../support/node-engine';
import { formatsFor } from './formats';

const releases = readdirSync('tests/fixtures').filter((name) => /^v\d+$/.test(name));
const fileOf = (release: string, name: string) =>
  readFileSync(`tests/fixtures/${release}/${name}.json`, 'utf8');
const storageOf = (release: string): Record<string, { schema_version: number }> =>
  JSON.parse(fileOf(release, 'storage'));

function formatAt(key: string) {
  return Object.entries(formatsFor(key))
    .flatMap(([name, documents]) => documents.map((stored) => ({ name, stored })))
    .find(({ stored }) => stored.key === key);
}

test('every stored format has a fixture of its current version', () => {
  const declaration =
    /^export (?:const (\w+)|function (\w+)\([^)]*\)): (?:StoredDocument|Collection)</gm;
  const declared = readdirSync('lib', { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .map((path) => readFileSync(`lib/${path}`, 'utf8'))
    .flatMap((source) => [...source.matchAll(declaration)].map((match) => match[1] ?? match[2]!))
    // These only hand on a format that is declared elsewhere.
    .filter(
      (name) =>
        ![
          'headDocument',
          'conversationHead',
          'portableLists',
          'derivedLists',
          'documentAt',
          'PORTABLE_SETTINGS',
          'listNamed',
        ].includes(name),
    );
  const frozen = releases.flatMap((release) =>
    Object.entries(storageOf(release)).flatMap(([key, { schema_version }]) => {
      const format = formatAt(key);
      return format && schema_version === (format.stored.migrations?.length ?? 0) + 1
        ? [format.name]
        : [];
    }),
  );
  expect([...new Set(frozen)].sort()).toEqual(declared.sort());
});

describe.each(releases)('what release %s wrote', (release) => {
  const storage = storageOf(release);
  const open = () => createNodeEngine({ area: createMemoryArea(storage) });

  test('is read whole, under the same keys', () => {
    for (const [key, raw] of Object.entries(storage).filter(([each]) => !formerKey(each))) {
      const stored = formatAt(key)?.stored;
      const decoded = stored && decode(stored, raw);
      if (!stored || decoded?.state !== 'read') throw new Error(`${key} cannot be read.`);
      // Only a migration may drop or change anything.
      const written = encode(stored, decoded.value) as typeof raw;
      if (written.schema_version === raw.schema_version) expect(written, key).toMatchObject(raw);
    }
  });

  test('can be searched and carried on, with nothing more set aside', async () => {
    const engine = open();
    const { store } = engine.ports;
    const setAside = await store.get(setAsideDocument);
    const { id: profileId } = (await store.get(rosterDocument))!.profiles[0]!;
    const found = await createHistorySearch(profileId).find(
      store,
      { ...NO_FILTER, text: 'CANSADA' },
      100,
    );
    expect(found.records).toHaveLength(60);

    const ref = await engine.start(profileId);
    expect((await engine.say(ref, 'Ella tienen dos gatos.')).pendingRetry).not.toBeNull();
    expect(await engine.records(profileId)).toHaveLength(found.total + 1);
    expect((await store.get(jobsDocument))?.jobs).toEqual([]);
    expect(await store.get(setAsideDocument)).toEqual(setAside);
  });

  test('as a backup, restores to what its storage held', async () => {
    const [old, fresh] = [open(), createNodeEngine()];
    const { ports } = fresh;
    const backup = await readBackup(new Blob([fileOf(release, 'backup')]));
    const { chunks, ending } = await planRestore(ports.store, backup);
    const restoreId = await beginRestore(ports);
    for (const chunk of chunks) await stageRestore(ports, { restoreId, chunk });
    await commitRestore(ports, { restoreId, ending });
    await fresh.settle();

    const roster = (await old.ports.store.get(rosterDocument))!;
    expect(await ports.store.get(rosterDocument)).toEqual(roster);
    for (const { id: profileId } of roster.profiles) {
      for (const list of portableLists(profileId)) {
        const byId = async (engine: typeof old) =>
          new Map((await readAll(engine.ports.store, list)).map((item) => [item.id, item]));
        expect(await byId(fresh), list.key).toEqual(await byId(old));
      }
      for (const { id: conversationId } of await readAll(
        old.ports.store,
        conversationList(profileId),
      )) {
        const ref = { profileId, conversationId };
        expect({ ...(await fresh.read(ref)), pending: null }).toEqual({
          ...(await old.read(ref)),
          pending: null,
        });
      }
    }
  });

  test('as an export of corrections, imports whole', async () => {
    const text = fileOf(release, 'corrections');
    expect(await readCorrectionsFile(new Blob([text]), 'es')).toMatchObject(
      JSON.parse(text).corrections,
    );
  });
});

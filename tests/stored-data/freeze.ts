// Runs the engine through a little of everything, and writes what it stored as a fixture:
//   node scripts/run.js tests/stored-data/freeze.ts tests/fixtures/v2
// A released fixture is never made again: it stands for data that learners really have.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMemoryArea } from '@/lib/storage/area';
import { correctionsToJson } from '@/lib/export/corrections/json';
import { writeBackup } from '@/lib/export/backup/write';
import { startStandIn } from '../support/stand-in/stand-in';
import { leaveUnfinished, learnOffline, learnWithModel } from './a-learners-day';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a new folder for the fixture.');

const area = createMemoryArea();
const standIn = await startStandIn();
try {
  await learnOffline(area);
  const { engine, profileId } = await learnWithModel(area, standIn);
  await leaveUnfinished(engine, profileId);
  const write = (name: string, text: string) =>
    writeFileSync(join(folder, name), text, { flag: 'wx' });
  const stored = Object.entries(await area.get((await area.getKeys()).sort()));
  const lines = stored.map(([key, value]) => `"${key}":${JSON.stringify(value)}`);
  mkdirSync(folder, { recursive: true });
  write('storage.json', `{\n${lines.join(',\n')}\n}\n`);
  write('backup.json', await writeBackup(engine.ports.store, new Date()));
  write('corrections.json', correctionsToJson(await engine.records(profileId)));
} finally {
  await standIn.close();
}

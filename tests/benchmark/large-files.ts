import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { entryOf } from '@/lib/core/conversation';
import { formatId } from '@/lib/core/primitives';
import { writeBackup } from '@/lib/export/backup/write';
import { correctionsToJson } from '@/lib/export/corrections/json';
import { MAX_FILE_BYTES } from '@/lib/export/json-file';
import { countItems } from '@/lib/storage/collection';
import { correctionHistory } from '@/lib/storage/correction-history';
import { conversationList } from '@/lib/storage/documents';
import { createReader } from '@/lib/storage/store';
import { button } from '../e2e/fixtures';
import { launchAparte } from '../support/aparte';
import { createNodeEngine } from '../support/node-engine';
import { sampleCorrection } from '../support/sample-corrections';
import { spanishWords } from './marks';
import { longestSaveDuring, untilIdle } from './requests';

const FILE = '.cache/benchmark/large.json';
const PATIENCE = { timeout: 1_800_000 };

/** Five years of them, and each mistake is made five times. */
function corrections(count: number) {
  const words = spanishWords(count / 5);
  return Array.from({ length: count }, (_, at) => {
    const corrected = words[at % words.length]!;
    const sentence = `Hoy ${corrected}x con mis amigos en el parque.`;
    return sampleCorrection(Math.round(((at - count) * 2_600_000) / count), {
      original: `${corrected}x`,
      corrected,
      sentence,
    });
  });
}

function writeFile(text: string) {
  mkdirSync('.cache/benchmark', { recursive: true });
  writeFileSync(FILE, text);
}

/** Milliseconds from choosing the file until `then` is over. */
async function timeFile(panel: Page, name: string, then: () => Promise<unknown>) {
  const [chooser] = await Promise.all([
    panel.waitForEvent('filechooser'),
    button(panel, name).click(),
  ]);
  const start = performance.now();
  await chooser.setFiles(FILE);
  await then();
  return performance.now() - start;
}

async function importTimes(count: number) {
  const aparte = await launchAparte();
  try {
    const { id: profileId } = await aparte.addProfile();
    const { data: ref } = await aparte.send('conversation.start', {
      profileId,
      scenarioId: 'introduce-yourself',
    });
    const panel = await aparte.openPanel();
    await panel.getByRole('tab', { name: 'History' }).click();
    const imported = (added: number) =>
      timeFile(panel, 'Import', () =>
        panel.getByText(`Imported ${added.toLocaleString('en')} new`).waitFor(PATIENCE),
      );
    const times = { all: 0, remembered: 0 };
    writeFile(correctionsToJson(corrections(count)));
    const held = await longestSaveDuring(aparte, ref, async () => {
      const start = performance.now();
      times.all = await imported(count);
      await untilIdle(aparte);
      times.remembered = performance.now() - start;
    });
    writeFile(correctionsToJson([sampleCorrection(-1_300_001)]));
    return { ...times, held, one: await imported(1) };
  } finally {
    await aparte.close();
    rmSync(FILE, { force: true });
  }
}

/** Ten times 50,000 would be over the limit on a file, so the smaller size is the tenth. */
export async function measureImports() {
  const [tenth, whole] = [await importTimes(5000), await importTimes(50_000)];
  return {
    import5kMs: tenth.all,
    import5kHeldMs: tenth.held,
    importOneTo5kMs: tenth.one,
    import50kMs: whole.all,
    import50kRememberedMs: whole.remembered,
    import50kHeldMs: whole.held,
    importOneTo50kMs: whole.one,
  };
}

/** A backup of 100,000 corrections, filled up to the limit with conversations of 40 messages. */
async function largestBackup() {
  const engine = createNodeEngine();
  const { id: profileId } = await engine.addProfile();
  await engine.say(await engine.start(profileId), 'Me llamo Sam');
  const backup = JSON.parse(await writeBackup(engine.ports.store, new Date()));
  const [{ lists, conversations }] = backup.profiles;
  const [{ conversation: played }] = conversations;
  lists.corrections.corrections = corrections(100_000);
  const messages = Array.from({ length: 40 }, (_, at) => ({
    ...played.messages[2 - (at % 2)],
    id: `msg_${at}`,
  }));
  const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));
  for (let bytes = bytesOf(backup), at = 0; bytes < MAX_FILE_BYTES - 100_000; at += 1) {
    const conversation = { ...played, id: formatId('conv', new Date(at), ''), messages };
    conversations.push({ conversation });
    lists.conversations.conversations.push(entryOf(conversation));
    bytes += bytesOf({ conversation }) + bytesOf(entryOf(conversation)) + 2;
  }
  writeFile(JSON.stringify(backup));
  return { profileId, conversations: conversations.length };
}

export async function measureLargestRestore() {
  const { profileId, conversations } = await largestBackup();
  const aparte = await launchAparte();
  try {
    const panel = await aparte.openPanel();
    await button(panel, 'I have a backup').click();
    const ms = await timeFile(panel, 'Restore from a file', async () => {
      await button(panel, 'Restore').click(PATIENCE);
      await panel.getByRole('tab', { name: 'History' }).waitFor(PATIENCE);
    });
    await untilIdle(aparte);
    const reader = createReader({ get: (keys: string[]) => aparte.stored(keys) } as never);
    expect(await countItems(reader, correctionHistory(profileId))).toBe(100_000);
    expect(await countItems(reader, conversationList(profileId))).toBe(conversations);
    return { largestBackupMb: statSync(FILE).size / 2 ** 20, largestRestoreMs: ms };
  } finally {
    await aparte.close();
    rmSync(FILE, { force: true });
  }
}

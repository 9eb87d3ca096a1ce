import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Aparte } from '../support/aparte';
import { sampleCorrections } from '../support/sample-corrections';
import { button, expect, expectAccessible, messageBox, say, startScene, test } from './fixtures';

const API_KEYS = { schema_version: 1, byOrigin: { 'https://models.example': 'sk-never-exported' } };

async function downloaded(page: Page, buttonName: string) {
  const download = page.waitForEvent('download');
  await button(page, buttonName).click();
  return readFileSync(await (await download).path(), 'utf8');
}

async function chooseBackup(page: Page, content: string) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Restore from a file').click();
  await (
    await chooser
  ).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** All of storage once the worker has finished, less what is worked out again or never backed up. */
async function ownData(aparte: Aparte) {
  await expect.poll(async () => (await aparte.stored(['jobs'])).jobs?.jobs ?? []).toEqual([]);
  const passing = /^(jobs|api_keys|model_concessions|verification_cache_|derived_)/;
  return Object.fromEntries(
    Object.entries(await aparte.stored()).filter(([key]) => !passing.test(key)),
  );
}

test('backup, wipe and restore give back the same data, without the API key', async ({
  aparte,
  standIn,
}) => {
  await aparte.addProfile({ name: 'Japanese', language: 'ja', variety: 'ja-JP' });
  await aparte.addProfile();
  const before = await aparte.openPanel();
  await startScene(before);
  await say(before, 'Yo tiene veinte años.');
  await messageBox(before).fill('Yo tengo vein');
  await expect.poll(async () => JSON.stringify(await aparte.stored())).toContain('Yo tengo vein"');
  await aparte.connect(standIn.url);
  await aparte.store({ api_keys: API_KEYS });
  const data = await ownData(aparte);
  await button(before, 'Settings').click();
  const backup = await downloaded(before, 'Back up everything');
  expect(backup).not.toContain('sk-never-exported');
  await before.close();

  await (await aparte.backstage()).evaluate('chrome.storage.local.clear()');
  const panel = await aparte.openPanel();
  await button(panel, 'I have a backup').click();
  await chooseBackup(panel, backup);
  await expect(panel.getByRole('dialog')).toContainText('Adds 1 correction, 1 conversation');
  await expect(panel.getByRole('dialog')).toContainText(new URL(standIn.url).host);
  await expectAccessible(panel);
  expect(await ownData(aparte)).toEqual({});
  await button(panel, 'Restore').click();

  await expect(panel.getByText('The API key was not included')).toBeVisible();
  await expect(messageBox(panel)).toHaveValue('Yo tengo vein');
  await expectAccessible(panel);
  expect(await ownData(aparte)).toEqual(data);

  await button(panel, 'Settings').click();
  await chooseBackup(panel, backup);
  await expect(panel.getByRole('dialog')).toContainText('Already here: 1 correction');
  await button(panel, 'Restore').click();
  await expect(panel.getByRole('dialog')).toHaveCount(0);
  expect(await ownData(aparte)).toEqual(data);
});

test('a bad file gets a message that names the cause, and changes nothing', async ({
  aparte,
  panel,
}) => {
  await button(panel, 'Settings').click();
  const backup = await downloaded(panel, 'Back up everything');
  const data = await aparte.stored();
  for (const [content, cause] of [
    [backup.slice(0, -40), 'cut short'],
    ['{"name":"something else"}', 'not an Aparte backup'],
    [backup.replace('"schema_version":1', '"schema_version":2'), 'newer version'],
  ] as const) {
    await chooseBackup(panel, content);
    await expect(panel.getByRole('alert')).toContainText(cause);
  }
  await panel.locator('input[type=file]').evaluate((input: HTMLInputElement) => {
    const megabyte = new Blob([new Uint8Array(2 ** 20)]);
    const transfer = new DataTransfer();
    transfer.items.add(new File(Array(251).fill(megabyte), 'huge.json'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(panel.getByRole('alert')).toContainText('up to 250 MB');
  await expectAccessible(panel);
  expect(await aparte.stored()).toEqual(data);
});

test('a value that cannot be read is set aside, reported and exported', async ({ aparte }) => {
  const { id } = await aparte.addProfile();
  const damaged = { schema_version: 1, corrections: 'torn' };
  await aparte.store({ [`correction_history_${id}`]: damaged, api_keys: API_KEYS });
  const panel = await aparte.openPanel();
  await panel.getByRole('tab', { name: 'History' }).click();
  await expect(panel.getByRole('alert')).toContainText('could not read 1 part of its saved data');
  await expect(panel.getByRole('alert')).toContainText('Affected: some of your corrections.');
  await expectAccessible(panel);
  const { values } = JSON.parse(await downloaded(panel, 'Export unreadable data'));
  expect(Object.values(values)).toEqual([{ schema_version: 1, value: damaged }]);

  await button(panel, 'Dismiss').click();
  await expect(panel.getByRole('alert')).toHaveCount(0);
  await button(panel, 'Settings').click();
  await expect(button(panel, 'Export unreadable data')).toBeVisible();
});

test('one damaged correction and one damaged profile hide nothing else', async ({ aparte }) => {
  await aparte.addProfile({ name: 'Other' });
  const { id } = await aparte.addProfile();
  const { profiles } = await aparte.stored(['profiles']);
  profiles.profiles[0].level = 'Z9';
  const corrections = ['uno', 'dos', 'tres'].map((word, at) => ({
    ...sampleCorrections(1, at)[0]!,
    ...{ sentence: `Tengo ${word}s.`, original: `${word}s`, corrected: word, offset: 6 },
  }));
  const torn = { ...corrections[1], original: null };
  await aparte.store({
    profiles,
    [`correction_history_${id}`]: {
      schema_version: 1,
      corrections: [corrections[0], torn, corrections[2]],
    },
  });
  const panel = await aparte.openPanel();
  await panel.getByRole('tab', { name: 'History' }).click();
  await expect(panel.getByRole('alert')).toContainText(
    'Affected: 1 correction, a detail of a profile. The rest is still here.',
  );
  for (const kept of ['unos', 'tress']) await expect(panel.getByText(kept).first()).toBeVisible();
  await expectAccessible(panel);
  await button(panel, 'Dismiss').click();

  await button(panel, 'Settings').click();
  const backup = JSON.parse(await downloaded(panel, 'Back up everything'));
  expect(backup.roster.profiles).toHaveLength(2);
  expect(Object.values(backup.set_aside)).toContainEqual({
    schema_version: 1,
    corrections: [torn],
  });

  backup.profiles[1].lists.corrections.corrections[0].corrected = 7;
  await chooseBackup(panel, JSON.stringify(backup));
  await expect(panel.getByRole('dialog')).toContainText('damaged in places: 1 correction.');
  await button(panel, 'Restore').click();
  await expect(panel.getByText('What was damaged in it is set aside.')).toBeVisible();
});

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { sampleCorrection, sampleCorrections } from '../support/sample-corrections';
import { button, expect, expectAccessible, say, startScene, test } from './fixtures';

const RECORDS = [
  sampleCorrection(0, {
    timestamp: '2025-03-10T12:00:00.000Z',
    sentence: 'Voy al CAFE mañana.',
    original: 'CAFE',
    offset: 7,
    corrected: 'café',
    concept: 'accents',
    rule: 'The stress falls on the last syllable.',
  }),
  sampleCorrection(1, { sentence: 'Hoy soy de Perú.', verdict: 'overturned' }),
  sampleCorrection(2, { sentence: '=1+1 soy', offset: 5, correction_type: 'vocabulary' }),
  ...sampleCorrections(300, 10),
];

const rows = (page: Page) => page.getByRole('tabpanel').getByRole('listitem');
const searchBox = (page: Page) => page.getByRole('searchbox', { name: 'Search corrections' });
const openHistory = (page: Page) => page.getByRole('tab', { name: 'History' }).click();

async function importFile(page: Page, content: string) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  await (
    await chooser
  ).setFiles({
    name: 'corrections.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });
}

async function fillHistory(page: Page) {
  await openHistory(page);
  await importFile(page, JSON.stringify({ schema_version: 1, corrections: RECORDS }));
  await expect(page.getByText('Imported 303 new corrections.')).toBeVisible();
}

async function exported(page: Page, format: string) {
  const download = page.waitForEvent('download');
  await button(page, format).click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('a double click on Delete removes one correction', async ({ panel }) => {
  await fillHistory(panel);
  const box = (await rows(panel).nth(1).getByRole('button', { name: 'Delete' }).boundingBox())!;
  await panel.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  for (const clickCount of [1, 2]) {
    await panel.mouse.down({ clickCount });
    await panel.mouse.up({ clickCount });
    await expect(panel.getByText('302 corrections')).toBeVisible();
  }
  await button(panel, 'Undo').click();
  await expect(panel.getByText('303 corrections')).toBeVisible();
  await expect(button(panel, 'Undo')).toHaveCount(0);
});

test('a correction appears in the history, and leads back to its conversation', async ({
  aparte,
}) => {
  await aparte.addProfile();
  const panel = await aparte.openPanel();
  await openHistory(panel);
  await expect(panel.getByText('No corrections yet')).toBeVisible();
  await expectAccessible(panel);
  await button(panel, 'Start talking').click();
  await startScene(panel);
  await say(panel, 'Yo tiene veinte años.');
  await openHistory(panel);
  await expect(rows(panel).locator('ins')).toHaveText('tengo');

  await rows(panel)
    .getByRole('button', { name: /Found by a grammar rule/ })
    .click();
  await button(panel, 'Disagree').click();
  await expect(rows(panel)).toContainText('You disagreed');
  await expectAccessible(panel);
  await button(panel, 'Open conversation').click();
  await expect(panel.getByRole('log')).toContainText('Yo tiene veinte años.');
});

test('search and filters find old records, and a deleted one can be brought back', async ({
  panel,
}) => {
  await fillHistory(panel);
  await expect(rows(panel)).toHaveCount(20);
  await button(panel, 'Show older').click();
  await expect(rows(panel)).toHaveCount(60);

  await searchBox(panel).fill('MANANA café');
  await expect(rows(panel)).toHaveText([/Voy al/]);
  await searchBox(panel).fill('jirafa');
  await button(panel, 'Show everything').click();

  await button(panel, 'Filters').click();
  for (const [field, value, found] of [
    ['Type', 'Vocabulary', /=1\+1/],
    ['Verdict', 'Overturned', /Perú/],
    ['Concept', 'accents', /Voy al/],
  ] as const) {
    await panel.getByLabel(field).selectOption(value);
    await expect(rows(panel)).toHaveText([found]);
    await button(panel, 'Clear search and filters').click();
    await expect(rows(panel)).toHaveCount(20);
  }
  await panel.getByLabel('To', { exact: true }).fill('2025-12-01');
  await expect(rows(panel)).toHaveText([/Voy al/]);

  await button(panel, 'Delete').click();
  await expect(panel.getByText('0 of 302')).toBeVisible();
  await expect(button(panel, 'Undo')).toBeFocused();
  await expectAccessible(panel);
  await panel.keyboard.press('Enter');
  await expect(rows(panel)).toHaveText([/Voy al/]);
  await panel.reload();
  await openHistory(panel);
  await expect(panel.getByText('303 corrections')).toBeVisible();
});

test('each format exports everything, or the current filter', async ({ panel }) => {
  await fillHistory(panel);
  await button(panel, 'Export').click();

  const csv = await exported(panel, 'CSV');
  const table = Papa.parse<Record<string, string>>(csv, {
    header: true,
    skipEmptyLines: true,
  }).data;
  expect(csv[0]).toBe('\ufeff');
  expect(table).toHaveLength(303);
  expect(table.slice(0, 3).map((row) => row.Sentence)).toEqual([
    'Voy al CAFE mañana.',
    'Hoy soy de Perú.',
    "'=1+1 soy",
  ]);

  const anki = await exported(panel, 'Anki');
  expect(anki).toContain('Voy al {{c1::café::CAFE → ?}} mañana.');
  expect(anki).not.toContain('Perú');
  await expect(panel.getByText('Left out 1 withdrawn or unchecked.')).toBeVisible();
  await expectAccessible(panel);

  const sheet = await panel.context().newPage();
  await sheet.setContent(await exported(panel, 'Printable sheet'));
  await expect(sheet.getByRole('heading', { level: 2 })).toHaveText([
    /estar.*301/i,
    /Accent.*1/,
    /Withdrawn.*1/,
  ]);
  await sheet.close();

  const json = await exported(panel, 'JSON');
  expect(JSON.parse(json)).toEqual({ schema_version: 1, corrections: RECORDS });
  await panel.keyboard.press('Escape');
  await importFile(panel, json);
  await expect(panel.getByText('Imported 0 new corrections. Already here: 303.')).toBeVisible();
  await importFile(panel, json.replaceAll('"language":"es"', '"language":"fr"'));
  await expect(panel.getByRole('alert')).toContainText('This file has French corrections');

  await searchBox(panel).fill('peru');
  await expect(rows(panel)).toHaveCount(1);
  await button(panel, 'Export').click();
  expect(JSON.parse(await exported(panel, 'JSON')).corrections).toEqual([RECORDS[1]]);
  await panel.getByLabel('Include').selectOption('all');
  expect(await exported(panel, 'JSON')).toBe(json);
});

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Aparte } from '../support/aparte';
import { button, expect, expectAccessible, startScene, tutorLines } from './fixtures';
import { ARTICLE, leavePopupBy, openPopup, select, test } from './site';

const SEED = { isInLanguage: true, lemma: 'semilla', meaning: 'seed', note: 'feminine noun' };
const SENTENCE = 'Cada sábado llegan familias con semillas y herramientas.';
const rows = (panel: Page) =>
  panel.getByRole('list', { name: 'Saved words' }).getByRole('listitem');

/** Headless Chrome has no context menu to click, so the worker is handed the event that one sends. */
async function chooseFromMenu(aparte: Aparte, click: object) {
  await aparte.send('work.resume');
  await aparte.context.serviceWorkers().at(-1)!.evaluate(`chrome.tabs
    .query({ url: 'http://*/*' })
    .then(([tab]) => void chrome.contextMenus.onClicked.dispatch(${JSON.stringify({ editable: false, ...click })}, tab))`);
}

async function savedWords(aparte: Aparte) {
  const stored = Object.entries<{ words: object[] }>(await aparte.stored());
  return stored.find(([key]) => key.startsWith('words_'))?.[1].words ?? [];
}

test('“Explain” gives a selected word’s meaning in its sentence, and saves it only when asked', async ({
  aparte,
  standIn,
  visit,
}) => {
  standIn.answer('word_explanation', () => SEED);
  await aparte.connect(standIn.url);
  await aparte.addProfile();
  const page = await visit(ARTICLE);
  const panel = await leavePopupBy(aparte, await openPopup(aparte, page), 'Open Aparte');
  await select(page, '#word');
  await chooseFromMenu(aparte, { menuItemId: 'explain', selectionText: 'semillas' });
  await expect(panel.getByRole('dialog')).toContainText('seedsemilla · feminine noun');
  expect(standIn.requests.map(({ material }) => material)).toEqual([
    { word: 'semillas', sentence: SENTENCE },
  ]);
  expect(await savedWords(aparte)).toEqual([]);
  await expectAccessible(panel);

  await button(panel, 'Save word').click();
  await expect(panel.getByText('Saved in your word list.')).toBeVisible();
  expect(await savedWords(aparte)).toMatchObject([
    {
      word: 'semillas',
      lemma: 'semilla',
      meaning: 'seed',
      sentence: SENTENCE,
      page: { url: page.url() },
    },
  ]);

  await chooseFromMenu(aparte, {
    menuItemId: 'explain',
    selectionText: 'contraseña',
    editable: true,
  });
  await expect(panel.getByText('never reads form fields')).toBeVisible();
  expect(standIn.requests).toHaveLength(1);
});

test('“Save word” works with no model, and takes a meaning from the learner', async ({
  aparte,
  visit,
}) => {
  await aparte.addProfile();
  const page = await visit(ARTICLE);
  const panel = await leavePopupBy(aparte, await openPopup(aparte, page), 'Open Aparte');
  await select(page, '#word');
  await chooseFromMenu(aparte, { menuItemId: 'save', selectionText: 'semillas' });
  await expect(panel.getByText('Saved in your word list.')).toBeVisible();
  await expectAccessible(panel);
  await panel.getByLabel('Meaning, if you know it').fill('seed');
  await button(panel, 'Save meaning').click();
  await expect
    .poll(() => savedWords(aparte))
    .toMatchObject([{ lemma: 'semilla', meaning: 'seed', sentence: SENTENCE }]);
});

test('a click in a Japanese line looks up the whole word under it', async ({ aparte, standIn }) => {
  standIn.answer('teacher_decision', () => ({ reply: '学校はどこですか？' }));
  standIn.answer('word_explanation', () => ({
    isInLanguage: true,
    lemma: '学校',
    meaning: 'school',
    note: 'がっこう, noun',
  }));
  await aparte.connect(standIn.url);
  await aparte.addProfile({ language: 'ja', variety: 'ja-JP' });
  const panel = await aparte.openPanel();
  await startScene(panel);
  await tutorLines(panel).click({ position: { x: 26, y: 12 } });
  await expect(panel.getByRole('dialog')).toContainText('がっこう');
  expect(standIn.requests.at(-1)?.material).toEqual({
    word: '学校',
    sentence: '学校はどこですか？',
  });
  await expectAccessible(panel);
});

test('the word list is imported whole or not at all, then searched, edited and exported', async ({
  aparte,
  panel,
}) => {
  await panel.getByRole('tab', { name: 'Review' }).click();
  await button(panel, 'Your words').click();
  await button(panel, 'Add words').click();
  const list = 'Semana 3;\r\nWord;Meaning\r\ncanción;song\r\n;\r\n;year\r\nniño;boy, child\r\n';
  await panel.locator('input[type=file]').setInputFiles({
    name: 'words.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(list, 'latin1'),
  });
  await expect(panel.getByRole('alert')).toContainText('Line 5 (;year): there is no word in it');
  await expect(button(panel, 'Import 2 words')).toBeDisabled();
  await expectAccessible(panel);
  await button(panel, 'Line 5').click();
  await panel.keyboard.insertText('año;year');
  expect(await savedWords(aparte)).toEqual([]);
  await button(panel, 'Import 3 words').click();
  await expect(rows(panel)).toHaveText([/niño.*boy, child/, /año.*year/, /canción.*song/]);
  await expectAccessible(panel);

  await panel.getByLabel('Search your words').fill('CANCION');
  await expect(rows(panel)).toHaveCount(1);
  await button(panel, 'Edit canción').click();
  await panel.getByLabel('Meaning').fill('=a <b>tune</b>');
  await expectAccessible(panel);
  await button(panel, 'Save changes').click();
  await expect(rows(panel)).toContainText('=a <b>tune</b>');
  await button(panel, 'Delete canción').click();
  await expect(rows(panel)).toHaveCount(0);
  await button(panel, 'Undo').click();
  await expect(rows(panel)).toHaveCount(1);

  async function exported(name: string) {
    const [download] = await Promise.all([
      panel.waitForEvent('download'),
      button(panel, name).click(),
    ]);
    return readFileSync(await download.path(), 'utf8');
  }
  expect(await exported('Export as CSV')).toContain(`"canción","canción","'=a <b>tune</b>"`);
  expect((await exported('Export to Anki')).match(/aparte-word_/g)).toHaveLength(3);
});

import type { Page } from '@playwright/test';
import { chooseFile, click, field, openTab, see } from '../screenshots/steps';
import { button, expect, test } from './fixtures';

const rows = (panel: Page) =>
  panel.getByRole('list', { name: 'Saved words' }).getByRole('listitem');
const preview = (panel: Page) => panel.getByRole('table', { name: 'First words' });

async function openWords(panel: Page) {
  await openTab(panel, 'Review');
  await click(panel, 'Your words');
}

async function typeList(panel: Page, list: string) {
  await openWords(panel);
  await click(panel, 'Add words');
  await field(panel, 'Your list').fill(list);
}

test('an import with a changed role can be undone after the panel was closed', async ({
  aparte,
  panel,
}) => {
  await typeList(panel, 'el perro\tdog\thound\nel gato\tcat\tpuss');
  await field(panel, 'Role of column 3').selectOption('Meaning');
  await expect(preview(panel)).toContainText('dog; hound');
  await click(panel, 'Import 2 words');
  await see(panel, 'Added 2 words.');
  await panel.close();

  const reopened = await aparte.openPanel();
  await openWords(reopened);
  await expect(rows(reopened)).toHaveCount(2);
  await click(reopened, 'Undo import');
  await see(reopened, 'No words yet');
  await expect(button(reopened, 'Undo import')).toBeHidden();
});

test('a double click deletes one word, and a selection comes back whole', async ({ panel }) => {
  await typeList(panel, 'uno,one\ndos,two\ntres,three\ncuatro,four');
  await click(panel, 'Import 4 words');
  await click(panel, 'Keep it');
  await expect(button(panel, 'Keep it')).toBeHidden();
  await button(panel, 'Delete tres').click();
  await expect(rows(panel)).toHaveCount(3);
  // The second click of a double click, on the button that has moved under the pointer.
  await button(panel, 'Delete dos').hover();
  await panel.mouse.down({ clickCount: 2 });
  await panel.mouse.up({ clickCount: 2 });

  await click(panel, 'Select');
  await field(panel, 'Select all').check();
  await field(panel, 'Select uno').uncheck();
  await click(panel, 'Delete 2 words');
  await expect(rows(panel)).toHaveText([/uno/]);
  await click(panel, 'Undo');
  await expect(rows(panel)).toHaveText([/cuatro/, /dos/, /uno/]);
});

test('a file that is not UTF-8 says so, and is read in the encoding that is chosen', async ({
  panel,
}) => {
  await typeList(panel, '');
  await chooseFile(panel, 'Open CSV or TSV', Buffer.from('ni\x96o;boy', 'latin1'));
  await see(panel, 'not valid UTF-8');
  await expect(field(panel, 'Encoding')).toHaveValue('windows-1252');
  await field(panel, 'Encoding').selectOption('macintosh');
  await expect(preview(panel)).toContainText('niño');
});

test('a faulty line far down a long list is mended in the box', async ({ panel }) => {
  const lines = Array.from({ length: 1000 }, (_, at) => `la cosa ${at},thing`);
  await typeList(panel, lines.with(899, ',year').join('\n'));
  await click(panel, 'Line 900');
  await panel.keyboard.insertText('año,year');
  await click(panel, 'Import 1,000 words');
  await see(panel, 'Added 1,000 words.');
});

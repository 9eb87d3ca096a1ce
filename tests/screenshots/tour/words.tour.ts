import { test } from '../../e2e/fixtures';
import { look } from '../look';
import { chooseFile, click, field, openTab, see } from '../steps';

test('importing, editing and reviewing words', async ({ panel }) => {
  await openTab(panel, 'Review');
  await click(panel, 'Your words');
  await click(panel, 'Add words');
  await see(panel, 'Your list');
  await look(panel, 'words-import');
  const list =
    'Word;Meaning\ncanción;song\n;year\nel otorrinolaringólogo;ear, nose and throat doctor\n';
  await chooseFile(panel, 'Open CSV or TSV', Buffer.from(list, 'latin1'));
  await see(panel, 'there is no word in it');
  await look(panel, 'words-import-faults', {
    height: 1100,
    data: [
      '(macintosh)',
      '(shift_jis)',
      '(gb18030)',
      '(big5)',
      'el otorrinolaringólogo',
      'canción',
      'song',
      'ear, nose and throat doctor',
      'Word;Meaning',
      'Word',
      'Meaning',
      'year',
    ],
  });
  await click(panel, 'Line 3');
  await panel.keyboard.insertText('año;year');
  await click(panel, 'Import 3 words');
  await see(panel, 'Undo import');
  await click(panel, 'Select');
  await field(panel, 'Select año').check();
  await look(panel, 'words-select', { data: ['año'] });
  await click(panel, 'Cancel');
  await click(panel, 'Edit canción');
  await field(panel, 'Sentence').fill('Esta canción me recuerda al verano.');
  await look(panel, 'words-edit');
  await click(panel, 'Save changes');
  await click(panel, 'Delete año');
  await see(panel, 'Undo');
  await look(panel, 'words-list', { data: ['año'] });
  await click(panel, 'Back');
  await see(panel, 'Give the word');
  await look(panel, 'review-word');
});

test('a long list of words in several languages', async ({ panel }) => {
  await openTab(panel, 'Review');
  await click(panel, 'Your words');
  await click(panel, 'Add words');
  const rows = 'Spanish,English,el andén,platform\nEnglish,Spanish,tap,el grifo\n'.repeat(400);
  await chooseFile(panel, 'Open CSV or TSV', `${rows}German,English,Gleis,track`);
  await see(panel, 'in another language');
  await look(panel, 'words-import-long', {
    height: 1100,
    data: ['Spanish', 'English', 'el andén', 'el grifo', 'platform', 'tap', 'Gleis, track'],
  });
});

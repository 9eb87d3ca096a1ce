import { expect, messageBox, say, send, startScene, test, tutorLines } from '../../e2e/fixtures';
import { look } from '../look';
import { click, escape, later, see } from '../steps';

test('help, a retry and its hints, offline', async ({ aparte }) => {
  await aparte.addProfile();
  const page = await aparte.openPanel();
  await startScene(page);
  await look(page, 'talk-opening');
  await click(page, 'Translate');
  await click(page, 'Suggest');
  await page.getByRole('button', { name: /^Goals/ }).click();
  await expect(page.getByRole('list', { name: 'Suggestions' })).toBeVisible();
  // The scripts and the glossary give their meanings in English only.
  const data = ['My name is Alex', 'Hello, I’m Sam', 'hello, hi', 'interjection'];
  await look(page, 'talk-help', { data });
  await page.getByRole('button', { name: /^Goals/ }).click();
  await tutorLines(page).press('Enter');
  await see(page, 'Save word');
  await look(page, 'talk-word', { data });
  await escape(page);
  await say(page, 'Me llamo Sam. Yo tiene dos hermano y un casa.');
  await see(page, 'Type it again');
  await look(page, 'talk-retry');
  await say(page, 'Yo tiene dos hermanos y una casa.');
  await look(page, 'talk-retry-missed');
  await say(page, 'Yo tengo dos hermano y una casa.');
  await say(page, 'Yo tengo dos hermanos y un casa.');
  await look(page, 'talk-stronger-hint');
  await say(page, 'Yo tengo dos hermanos y una casa.');
  await say(page, 'How do I say dog?');
  await look(page, 'talk-question');
  await messageBox(page).fill('Hablo y hablo sin parar. '.repeat(90));
  await look(page, 'talk-too-long');
  await messageBox(page).fill('Hola');
  await page.keyboard.insertText('hola '.repeat(200_000));
  await look(page, 'talk-paste-refused');
});

test('a line outside the script', async ({ aparte }) => {
  await aparte.addProfile();
  const page = await aparte.openPanel();
  await startScene(page);
  await say(page, 'Hoy hace mucho viento');
  await see(page, 'Replies to tap or adapt');
  await look(page, 'talk-off-script', { data: ['My name is Alex', 'Hello, I’m Sam'] });
});

test('being guided to a fix', async ({ aparte }) => {
  await aparte.addProfile({ correctionStyle: 'guide' });
  const page = await aparte.openPanel();
  await startScene(page);
  await say(page, 'Yo ser de Leeds');
  await say(page, 'Yo es de Leeds');
  await see(page, 'Find the fix');
  await look(page, 'talk-guided');
});

test('waiting, and faults', async ({ panel, standIn }) => {
  await startScene(panel);
  const { promise, resolve } = later();
  standIn.answer('teacher_decision', () => promise);
  await send(panel, 'Me llamo Sam');
  await expect(panel.getByRole('img', { name: 'Answering' })).toBeVisible();
  await look(panel, 'talk-waiting');
  resolve({ reply: '' });
  await see(panel, 'stock line');
  standIn.failNext('wrong-key');
  await send(panel, 'Vivo en Leeds');
  await see(panel, 'Change model');
  await look(panel, 'talk-failure');
});

import {
  button,
  expect,
  expectAccessible,
  messageBox,
  retryRegion,
  say,
  send,
  startScene,
  test,
  tutorLines,
} from './fixtures';

test('a provider failure keeps the text and leaves the conversation usable', async ({
  panel,
  standIn,
}) => {
  await startScene(panel);
  standIn.failNext('unavailable', { times: 3 });
  await say(panel, 'Me llamo Sam');
  await expect(panel.getByRole('alert')).toBeVisible();
  await expect(button(panel, 'Practise offline')).toBeVisible();
  await expectAccessible(panel);
  await button(panel, 'Try again').click();
  await expect(tutorLines(panel)).toHaveCount(2);
  await expect(panel.getByRole('log').getByText('Me llamo Sam')).toHaveCount(1);
});

test('a worker stopped in mid-turn yields exactly one reply', async ({
  aparte,
  panel,
  standIn,
}) => {
  await startScene(panel);
  standIn.failNext('hang');
  await send(panel, 'Me llamo Sam');
  await expect.poll(() => standIn.requests.length).toBe(2);
  await aparte.stopWorker();
  await expect(tutorLines(panel)).toHaveCount(2);
  await expect.poll(async () => (await aparte.stored(['jobs'])).jobs.jobs).toEqual([]);
  await expect(tutorLines(panel)).toHaveCount(2);
  expect(standIn.requests).toHaveLength(3);
});

test('the draft, the retry and an unfinished check survive a browser restart', async ({
  aparte,
  panel,
  standIn,
}) => {
  await startScene(panel);
  standIn.failNext('hang', { schemaName: 'verification' });
  await say(panel, 'Yo ser de New York');
  await expect.poll(() => standIn.requests.at(-1)!.schemaName).toBe('verification');
  await messageBox(panel).pressSequentially('Soy de N');
  await panel.close();
  await expect.poll(async () => JSON.stringify(await aparte.stored())).toContain('Soy de N"');

  await aparte.restart();
  const reopened = await aparte.openPanel();
  await expect(messageBox(reopened)).toHaveValue('Soy de N');
  await expect(retryRegion(reopened)).toBeVisible();
  await expect(button(reopened, 'Fix verified')).toBeVisible();
});

test('a key typed as the panel closes, with the worker asleep, is kept', async ({
  aparte,
  panel,
}) => {
  await startScene(panel);
  await aparte.stopWorker();
  await messageBox(panel).press('x');
  await panel.close();
  const reopened = await aparte.openPanel();
  await expect(messageBox(reopened)).toHaveValue('x');
  await say(reopened, 'Me llamo Sam');
  await expect.poll(() => reopened.evaluate(() => localStorage.length)).toBe(0);
});

test('two windows share a draft, and lose nothing that either has typed', async ({
  aparte,
  panel,
}) => {
  await startScene(panel);
  const other = await aparte.openPanel();
  await messageBox(panel).pressSequentially('Hola.');
  await expect(messageBox(other)).toHaveValue('Hola.');
  await messageBox(other).press('End');
  await Promise.all([panel.keyboard.insertText(' Uno.'), other.keyboard.insertText(' Dos.')]);
  const both = /^Hola\. (Uno\. Dos|Dos\. Uno)\.$/;
  for (const page of [panel, other]) await expect(messageBox(page)).toHaveValue(both);
  await messageBox(other).press('Enter');
  await expect(panel.locator('[data-speaker="learner"]')).toHaveText([both]);
  await expect(messageBox(panel)).toHaveValue('');
});

test('two windows show the same conversation, and both their turns are kept', async ({
  aparte,
  panel,
}) => {
  await startScene(panel);
  const other = await aparte.openPanel();
  await say(panel, 'Me llamo Sam');
  await say(other, 'Vivo en Lima');
  for (const page of [panel, other]) {
    await expect(page.locator('[data-speaker="learner"]')).toHaveText([
      'Me llamo Sam',
      'Vivo en Lima',
    ]);
  }
});

test('a value from a newer version is set aside, not overwritten', async ({ aparte }) => {
  const future = { schema_version: 99, people: ['Sam'] };
  await aparte.store({ profiles: future });
  const panel = await aparte.openPanel();
  await button(panel, 'Get started').click();
  await expect(button(panel, 'Introduce yourself')).toBeVisible();
  const stored = await aparte.stored();
  expect(stored.set_aside.entries).toMatchObject([{ key: 'profiles', reason: 'newer' }]);
  expect(stored[stored.set_aside.entries[0].movedTo].value).toEqual(future);
});

test('a word saved while the clock was years ahead is due once it is right', async ({ aparte }) => {
  const { id } = await aparte.addProfile();
  const at = new Date(Date.now() + 3650 * 86_400_000).toISOString();
  const word = { word: 'pera', lemma: 'pera', meaning: 'pear', note: '', sentence: '', page: null };
  const words = [{ ...word, id: 'word_1', savedAt: at, updatedAt: at }];
  await aparte.store({ [`words_${id}`]: { schema_version: 1, words, pages: [] } });
  await aparte.restart();
  const counts = `derived_due_counts_${id}`;
  const dueDays = async () => Object.keys((await aparte.stored([counts]))[counts]?.word ?? {});
  await expect.poll(dueDays).toHaveLength(1);
  expect(Date.parse((await dueDays())[0]!)).toBeLessThan(Date.now() + 86_400_000);
});

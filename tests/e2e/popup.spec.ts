import type { Page } from '@playwright/test';
import type { Aparte } from '../support/aparte';
import {
  button,
  expect,
  expectAccessible,
  messageBox,
  retryRegion,
  say,
  send,
  tutorLines,
} from './fixtures';
import { ARTICLE, leavePopupBy, openPopup, test } from './site';

const usedWords = (popup: Page) => popup.getByRole('img', { name: 'Used:' });

async function saveFive(aparte: Aparte, profileId: string) {
  const meanings = {
    tener: 'to have',
    perro: 'dog',
    bonito: 'pretty',
    comer: 'to eat',
    casa: 'house',
  };
  const words = Object.entries(meanings).map(([word, meaning]) => ({
    word,
    lemma: word,
    meaning,
    note: '',
    sentence: '',
    page: null,
  }));
  await aparte.send('words.save', { profileId, words });
}

test('on first run, the popup leads to the panel', async ({ aparte, visit }) => {
  const popup = await openPopup(aparte, await visit(ARTICLE));
  await expect(button(popup, 'Talk about this page')).toBeVisible();
  await expectAccessible(popup);
  const panel = await leavePopupBy(aparte, popup, 'Talk about this page');
  await aparte.addProfile();
  await expect(panel.getByRole('dialog', { name: 'Fill the gaps' })).toBeVisible();
});

test('one click starts a themed roleplay with no model, which its hints get through', async ({
  aparte,
  visit,
}) => {
  const { id } = await aparte.addProfile();
  const popup = await openPopup(aparte, await visit(ARTICLE));
  await button(popup, 'Pick a theme').click();
  await expect(
    popup.getByRole('group', { name: 'Themes' }).getByRole('button').nth(11),
  ).toBeVisible();
  await expectAccessible(popup);
  await button(popup, 'Start a quick roleplay').click();
  await expect(tutorLines(popup)).toHaveCount(1);

  const unused = popup
    .getByRole('list', { name: 'Words to use' })
    .getByRole('button', { name: /^(?!Used)/ });
  for (let left = 5; left > 0; left = await unused.count()) {
    await unused.first().click();
    await send(popup, await popup.locator('[role=status] [lang]').first().innerText());
    await expect.poll(() => unused.count()).toBeLessThan(left);
  }
  await expect(popup.getByRole('region', { name: 'Result' })).toContainText(
    'You used 5 of 5 words',
  );
  await expectAccessible(popup);
  await button(popup, 'Save these words').click();
  await expect(button(popup, 'Saved')).toBeVisible();
  expect((await aparte.stored())[`words_${id}`].words).toHaveLength(5);
  await button(popup, 'Done').click();
  await expect(button(popup, 'Start a quick roleplay')).toBeVisible();
});

for (const worker of ['awake', 'asleep']) {
  test(`keys typed as the popup closes are kept, with the worker ${worker}`, async ({
    aparte,
    visit,
  }) => {
    await saveFive(aparte, (await aparte.addProfile()).id);
    const page = await visit(ARTICLE);
    const popup = await openPopup(aparte, page);
    await button(popup, 'My words').click();
    await expect(tutorLines(popup)).toHaveCount(1);
    if (worker === 'asleep') await aparte.stopWorker();
    await messageBox(popup).pressSequentially('Tengo');
    await popup.close();
    if (worker === 'awake')
      await expect.poll(async () => JSON.stringify(await aparte.stored())).toContain('"Tengo"');
    await expect(messageBox(await openPopup(aparte, page))).toHaveValue('Tengo');
  });
}

test('a roleplay survives the popup closing, with its retry and draft, and moves to the panel', async ({
  aparte,
  visit,
}) => {
  await saveFive(aparte, (await aparte.addProfile()).id);
  const page = await visit(ARTICLE);
  let popup = await openPopup(aparte, page);
  await button(popup, 'My words').click();
  await expect(tutorLines(popup)).toHaveCount(1);
  await say(popup, 'Yo tiene dos perros.');
  await expect(usedWords(popup)).toHaveCount(2);
  await messageBox(popup).fill('Yo tengo dos');
  await expect.poll(async () => JSON.stringify(await aparte.stored())).toContain('"Yo tengo dos"');
  await popup.close();
  await aparte.stopWorker();

  popup = await openPopup(aparte, page);
  await expect(retryRegion(popup)).toBeVisible();
  await expect(messageBox(popup)).toHaveValue('Yo tengo dos');
  await expectAccessible(popup);
  await say(popup, 'Yo tengo dos perros.');
  const panel = await leavePopupBy(aparte, popup, 'Move to the panel');
  await expect(tutorLines(panel)).toHaveCount(2);
  await say(panel, 'Comemos en una casa bonita.');
  await expect(panel.getByRole('button', { name: /Goals: 5 of 5/ })).toBeVisible();
  await expect(button(await openPopup(aparte, page), 'Start a quick roleplay')).toBeVisible();
});

test('with a model, the words can come from the page', async ({ aparte, standIn, visit }) => {
  const words = ['vecino', 'plantar', 'semilla', 'cenar', 'estrella'].map((word) => ({
    word,
    meaning: 'a word',
    example: '',
    forms: [],
  }));
  standIn.answer('quick_words', () => ({ words }));
  await aparte.connect(standIn.url);
  await aparte.addProfile();
  const popup = await openPopup(aparte, await visit(ARTICLE));
  await expect(button(popup, 'Page words')).toBeVisible();
  expect(standIn.requests).toEqual([]);
  await button(popup, 'Page words').click();
  await expect(tutorLines(popup)).toHaveCount(1);
  expect(standIn.requests[0]?.material?.page).toContain('Los vecinos plantan tomates');
  await say(popup, 'Mis vecinos plantaron semillas.');
  await expect(usedWords(popup)).toHaveCount(3);
  await say(popup, 'Cenamos bajo las estrellas.');
  await expect(popup.getByRole('region', { name: 'Result' })).toContainText(
    '5 of 5 words in 2 answers',
  );
});

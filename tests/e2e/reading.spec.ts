import { button, expect, expectAccessible, tutorLines } from './fixtures';
import { answerAboutReading } from '../support/stand-in/reading';
import { teach } from '../support/stand-in/teacher';
import { ARTICLE, leavePopupBy, openPopup, select, test } from './site';

let profileId: string;
test.beforeEach(async ({ aparte, standIn }) => {
  teach(standIn);
  answerAboutReading(standIn);
  await aparte.connect(standIn.url);
  profileId = (await aparte.addProfile()).id;
});

test('each help is one call, made when asked and kept, and its words lead to a roleplay', async ({
  aparte,
  standIn,
  visit,
}) => {
  const calls = () => standIn.requests.map(({ schemaName }) => schemaName);
  const page = await visit(ARTICLE);
  const panel = await leavePopupBy(aparte, await openPopup(aparte, page), 'Help me read');
  await expect(button(panel, 'The gist')).toBeVisible();
  expect(calls()).toEqual([]);

  await button(panel, 'The gist').click();
  await expect(panel.getByText('Unos vecinos tienen un huerto.')).toBeVisible();
  await button(panel, 'A simpler version').click();
  await expect(panel.getByText('En verano cenan juntos.')).toBeVisible();
  await button(panel, 'Key words').click();
  await panel.getByRole('checkbox', { name: /^abuelo/ }).uncheck();
  await expectAccessible(panel);
  await button(panel, 'Save 5 words').click();
  await expect(panel.getByText('Added 5 words.')).toBeVisible();
  const key = `words_${profileId}`;
  expect((await aparte.stored([key]))[key].words[0]).toMatchObject({
    lemma: 'azotea',
    sentence: 'Los vecinos plantan tomates en la azotea del edificio.',
    page: { url: page.url() },
  });
  expect(standIn.requests.map(({ rawBody }) => rawBody.toString()).join()).not.toMatch(
    /Suscríbete|site-0/,
  );

  await aparte.stopWorker();
  await page.bringToFront();
  await panel.reload();
  await button(panel, 'Help me read').click();
  await expect(panel.getByText('Unos vecinos tienen un huerto.')).toBeVisible();
  await button(panel, 'A simpler version').click();
  await expect(panel.getByText('En verano cenan juntos.')).toBeVisible();
  expect(calls()).toEqual(['reading_gist', 'reading_simpler', 'reading_words']);

  await button(panel, 'Quick roleplay on these words').click();
  await expect(tutorLines(panel)).toHaveCount(1);
  expect(standIn.requests.at(-1)!.messages[0]!.content).toContain('“azotea”');
});

test('a selected sentence is explained, takes questions, is kept, and leads to the page’s scene', async ({
  aparte,
  standIn,
  visit,
}) => {
  standIn.answer('page_scene', () => ({
    topic: 'a roof garden',
    points: ['a', 'b'],
    format: 'chat',
  }));
  const page = await visit(ARTICLE.replace(/El agua[^.]*\./, '<span id="water">$&</span>'));
  const panel = await leavePopupBy(aparte, await openPopup(aparte, page), 'Help me read');
  await button(panel, 'Explain').click();
  await expect(panel.getByRole('alert')).toContainText('Nothing is selected');

  await select(page, '#water');
  await button(panel, 'Explain').click();
  await expect(panel.getByText('The water comes from a very old tank.')).toBeVisible();
  await panel.getByRole('textbox', { name: 'Question' }).fill('Why el, if agua is feminine?');
  await button(panel, 'Ask').click();
  await expect(panel.getByText('You are from Quito.')).toBeVisible();
  await expectAccessible(panel);
  expect(standIn.requests.at(-1)!.material!.subject).toEqual({
    page_title: 'Un huerto en la azotea',
    line: 'El agua viene de un depósito muy antiguo.',
  });

  await button(panel, 'Back').click();
  await button(panel, 'Explain').click();
  await expect(panel.getByText('Why el, if agua is feminine?')).toBeVisible();
  expect(standIn.requests).toHaveLength(2);
  await button(panel, 'Talk about this page').click();
  await expect(tutorLines(panel)).toHaveCount(1);
  expect(standIn.requests[2]!.material!.page).toContain('bajo las estrellas');
});

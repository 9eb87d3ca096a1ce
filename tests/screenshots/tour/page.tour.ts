import { button, expect, tutorLines } from '../../e2e/fixtures';
import { LEFTOVERS, SPOKEN, videoPage } from '../../e2e/pages/case';
import { ARTICLE, talkAbout, test } from '../../e2e/site';
import { look } from '../look';
import { click, field, see } from '../steps';

const TEXT =
  'Los vecinos plantan tomates en la azotea del edificio. Cada sábado llegan familias con semillas y herramientas.';

test('a page scene, and a word from the page', async ({ aparte, standIn, panel, visit }) => {
  standIn.answer('page_scene', () => ({
    topic: 'a roof garden',
    points: ['the tomatoes', 'the summer dinners'],
    format: 'interview',
  }));
  standIn.answer('word_explanation', () => ({
    isInLanguage: true,
    lemma: 'hola',
    meaning: 'hello',
    note: 'interjection',
  }));
  await click(panel, 'Talk about this page');
  await see(panel, 'Or paste some text');
  await look(panel, 'page-unreadable');
  await field(panel, 'Or paste some text').fill(TEXT);
  standIn.failNext('wrong-key');
  await click(panel, 'Talk about this text');
  await see(panel, 'Try again');
  await look(panel, 'page-failed');
  await panel.close();

  // The docked panel cannot be resized, so the scene that it starts is opened again in a tab.
  await expect(tutorLines(await talkAbout(aparte, await visit(ARTICLE)))).toHaveCount(1);
  const page = await aparte.openPanel();
  await page.getByText('What was sent').click();
  await look(page, 'page-scene');
  await tutorLines(page).press('Enter');
  await click(page, 'Save word');
  await see(page, 'Saved in your word list');
  await look(page, 'page-word-saved');
});

test('a tab that Aparte has no access to', async ({ panel, visit }) => {
  await (await visit(ARTICLE)).bringToFront();
  await button(panel, 'Talk about this page').dispatchEvent('click');
  await see(panel, 'Allow on all sites');
  await look(panel, 'page-no-access', { data: ['Alt+Shift+Y'] });
});

test('gap-fill with no model', async ({ aparte }) => {
  await aparte.addProfile();
  const page = await aparte.openPanel();
  await click(page, 'Paste a text to talk about');
  await field(page, 'Paste some text').fill(TEXT);
  await look(page, 'page-paste');
  await click(page, 'Practise with this text');
  const choice = page
    .getByRole('group', { name: /^Which word/ })
    .getByRole('button')
    .first();
  await see(page, '1 of 2');
  await look(page, 'page-gap');
  await choice.click();
  await look(page, 'page-gap-answered');
  await click(page, 'Next');
  await choice.click();
  await click(page, 'Next');
  await see(page, 'You matched the page');
  await look(page, 'page-gap-result');
});

test('a doubtful text, and a video that is partly watched', async ({ aparte, panel }) => {
  // The test build has access to this host, so the panel can be in a tab, where it can be resized.
  const tab = await aparte.context.newPage();
  const talkAboutPage = async (body: string, prepare = '') => {
    await tab.route('http://127.0.0.1/', (route) =>
      route.fulfill({ body, contentType: 'text/html; charset=utf-8' }),
    );
    await tab.goto('http://127.0.0.1/');
    await tab.evaluate(prepare);
    await tab.bringToFront();
    await button(panel, 'Talk about this page').dispatchEvent('click');
  };
  await talkAboutPage(LEFTOVERS);
  await see(panel, 'Use this text');
  await look(panel, 'page-doubtful');
  await panel.keyboard.press('Escape');

  await talkAboutPage('<ytd-watch-flexy>Subida al volcán</ytd-watch-flexy>');
  await see(panel, 'open its transcript');
  await look(panel, 'page-transcript-closed');
  await panel.keyboard.press('Escape');

  await talkAboutPage(videoPage(SPOKEN), "document.querySelector('video').currentTime = 408");
  await see(panel, 'The whole video');
  await look(panel, 'page-video-part');
});

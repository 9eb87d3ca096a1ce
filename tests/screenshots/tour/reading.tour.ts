import { button } from '../../e2e/fixtures';
import { saveWords } from '../../e2e/marking';
import { ARTICLE, select, test } from '../../e2e/site';
import { answerAboutReading } from '../../support/stand-in/reading';
import { look } from '../look';
import { see } from '../steps';

test('help to read a page, and its words marked', async ({ aparte, standIn }) => {
  answerAboutReading(standIn);
  const body = ARTICLE.replace(/El agua[^.]*\./, '<span id="water">$&</span>');
  standIn.route('/page', (_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(body),
  );
  await aparte.connect(standIn.url);
  await saveWords(aparte, (await aparte.addProfile()).id, { tomate: 'tomato' });
  const panel = await aparte.openPanel();
  const page = await aparte.context.newPage();
  await page.goto(new URL('/page', standIn.url).href);
  // The panel is a tab here, and has to stay behind the page that it reads.
  const press = async (name: string) => {
    await page.bringToFront();
    await button(panel, name).dispatchEvent('click');
  };
  const data = ['127.0.0.1', 'Alt+Shift+M'];

  await press('Help me read');
  await see(panel, 'The gist');
  await look(panel, 'reading-start', { data: ['Un huerto en la azotea'] });
  for (const help of ['The gist', 'Key words', 'A simpler version']) await press(help);
  await see(panel, 'Save 6 words');
  await see(panel, 'En verano cenan juntos.');
  await look(panel, 'reading-help', { height: 1400 });

  await select(page, '#water');
  await press('Explain');
  await see(panel, 'The water comes from');
  await look(panel, 'reading-sentence', { height: 860 });
  await press('Back');
  await press('Mark my words');
  await see(panel, '1 word is marked.');
  await look(panel, 'reading-marks', { height: 960, data });
  await panel.getByRole('switch').click();
  await press('Settings');
  await see(panel, 'Sites where your words');
  await look(panel, 'settings-marked-sites', { height: 2400, data });
});

import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join, resolve } from 'node:path';
import { expect, test } from './fixtures';
import { leavePopupBy, openPopup, talkAbout } from './site';

const CASES = resolve(import.meta.dirname, '../../../shared/cases/pages');

interface SharedCase {
  file: string;
  language: string;
  select?: string;
  action?: 'explain';
  mustInclude: string[];
  mustExclude: string[];
}

test('each shared case sends the right text, with one click', async ({ aparte, standIn }) => {
  test.skip(!existsSync(CASES), 'The cases are not part of the repository.');
  test.slow();
  const server = createServer(({ url = '' }, response) => {
    const path = join(CASES, basename(url));
    if (!existsSync(path)) return void response.writeHead(404).end();
    const type = path.endsWith('.vtt') ? 'text/vtt' : 'text/html';
    response.writeHead(200, { 'content-type': type }).end(readFileSync(path));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  standIn.answer('page_scene', () => ({ topic: 'the page', points: [], format: 'chat' }));
  standIn.answer('word_explanation', () => ({
    isInLanguage: true,
    lemma: 'x',
    meaning: 'x',
    note: '',
  }));
  await aparte.connect(standIn.url);

  const cases: SharedCase[] = JSON.parse(readFileSync(join(CASES, 'cases.json'), 'utf8'));
  expect(cases).not.toEqual([]);
  for (const { file, language, select, action, mustInclude, mustExclude } of cases) {
    const variety = `${language}-${new Intl.Locale(language).maximize().region}`;
    await aparte.addProfile({ name: file, language, variety });
    const page = await aparte.context.newPage();
    await page.setViewportSize({ width: 1100, height: 720 });
    await page.goto(`http://cases.test:${(server.address() as AddressInfo).port}/${file}`);
    if (select) await page.evaluate(select);
    const earlier = standIn.requests.length;
    if (action === 'explain') {
      await leavePopupBy(aparte, await openPopup(aparte, page), 'Open Aparte');
      // Headless Chrome has no context menu, so the worker is handed the event that one sends.
      await aparte.context.serviceWorkers().at(-1)!
        .evaluate(`chrome.tabs.query({ url: 'http://*/*' })
        .then(([tab]) => void chrome.contextMenus.onClicked.dispatch({ menuItemId: 'explain', editable: false }, tab))`);
    } else {
      await talkAbout(aparte, page);
    }
    const wanted = action === 'explain' ? 'word_explanation' : 'page_scene';
    const request = () =>
      standIn.requests.slice(earlier).find(({ schemaName }) => schemaName === wanted);
    await expect.poll(request, file).toBeDefined();
    const sent = Object.values(request()!.material ?? {})
      .join(' ')
      .replace(/\s+/g, ' ');
    expect
      .soft(
        mustInclude.filter((part) => !sent.includes(part)),
        `${file}: ${sent}`,
      )
      .toEqual([]);
    expect
      .soft(
        mustExclude.filter((part) => sent.includes(part)),
        `${file}: ${sent}`,
      )
      .toEqual([]);
    await page.close();
  }
  server.closeAllConnections();
  server.close();
});

import type { PageReading, SelectedWords } from '../../lib/core/page/page-text';
import type { Aparte } from '../support/aparte';
import { expect, test } from './fixtures';
import { BY_KIND } from './pages/by-kind';
import { STORY, type PageCase } from './pages/case';
import { LIKE_REAL_SITES } from './pages/like-real-sites';

/** The test build has access to this host, so the reader runs as it does after a click. */
const SITE = 'http://127.0.0.1/';

/** One tab, in which each page is opened in turn. */
async function openTab(aparte: Aparte) {
  const backstage = await aparte.backstage();
  const tab = await aparte.context.newPage();
  await tab.setViewportSize({ width: 1100, height: 720 });
  let files: Record<string, string> = {};
  let type = '';
  await tab.route('http://other.test/', (route) =>
    route.fulfill({ contentType: 'text/html', body: 'FUERA' }),
  );
  await tab.route(`${SITE}**`, (route) => {
    const name = route.request().url().slice(SITE.length);
    const contentType = `${name.endsWith('.vtt') ? 'text/vtt' : type}; charset=utf-8`;
    return route.fulfill({ status: name in files ? 200 : 404, contentType, body: files[name] });
  });
  return {
    tab,
    async show(page: Omit<PageCase, 'name'>) {
      type = page.type ?? 'text/html';
      files = { ...page.files, '': page.type ? page.html : `<!doctype html>${page.html}` };
      await tab.goto(SITE);
      await tab.evaluate(() => new Promise(requestAnimationFrame));
      if (page.prepare) await tab.evaluate(page.prepare);
    },
    ask: <Answer>(call: string) =>
      backstage.evaluate<Answer>(`(async () => {
        const [{ id }] = await chrome.tabs.query({ url: '${SITE}*' });
        const target = { tabId: id };
        await chrome.scripting.executeScript({ target, files: ['page-reader.js'] });
        return (await chrome.scripting.executeScript({ target, func: () => aparteReader.${call} }))[0].result;
      })()`),
  };
}

async function expectRead(aparte: Aparte, cases: PageCase[]) {
  const { tab, show, ask } = await openTab(aparte);
  for (const page of cases) {
    await show(page);
    const before = await tab.content();
    const reading = await ask<PageReading>("readPage('es')");
    const found = { page: undefined, doubt: undefined, trouble: undefined, ...reading };
    const text = found.page?.text ?? '';
    expect
      .soft(
        {
          missing: (page.has ?? []).filter((part) => !text.includes(part)),
          leaked: ['FUERA', ...(page.lacks ?? [])].filter((part) => text.includes(part)),
          doubt: found.doubt,
          trouble: found.trouble,
          scope: page.scope && found.page?.scope,
          isUnchanged:
            (await tab.content()) === before && (await tab.evaluate(page.after ?? 'true')),
        },
        `${page.name}: ${JSON.stringify(text.slice(0, 900))}`,
      )
      .toEqual({
        missing: [],
        leaked: [],
        doubt: page.doubt,
        trouble: page.trouble,
        scope: page.scope,
        isUnchanged: true,
      });
  }
}

test('each kind of page gives the text that a reader sees', async ({ aparte }) => {
  await expectRead(aparte, Object.values(BY_KIND).flat());
});

test('so do pages that are built as real sites are', async ({ aparte }) => {
  await expectRead(aparte, LIKE_REAL_SITES);
});

test('a selected word comes with its paragraph, wherever it stands', async ({ aparte }) => {
  const { show, ask } = await openTab(aparte);
  const marked = STORY.replace('queso', '<b id=word>queso</b><sup>[2]</sup>');
  const selectWord = (root: string) =>
    `{ const word = ${root}.getElementById('word').firstChild; word.ownerDocument.getSelection().setBaseAndExtent(word, 0, word, 5); }`;
  for (const page of [
    { html: `<iframe srcdoc="${marked}"></iframe>`, prepare: selectWord('frames[0].document') },
    {
      html: `<div id=host></div><script>root = host.attachShadow({ mode: 'closed' }); root.innerHTML = '${marked}'</script>`,
      prepare: selectWord('root'),
    },
    {
      html: `<pre>${marked.replace(/<\/?p>/g, ' ').replace(/(.{40,62}) (?!id)/g, '$1\n')}</pre>`,
      prepare: selectWord('document'),
    },
  ]) {
    await show(page);
    const { text, paragraph, start } = await ask<SelectedWords>('readSelection()');
    expect(text).toBe('queso');
    expect(paragraph.slice(start - 11, start + 16)).toBe('prueban el queso y discuten');
  }
});

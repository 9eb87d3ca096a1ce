import { hasSavedPages, readInTab, readSavedPages } from '../support/saved-pages';
import { expect } from './fixtures';
import { ARTICLE, select, test } from './site';

const UNSEEN = `
  <p hidden>SECRET</p><p style="visibility:hidden">SECRET</p><div style="opacity:0"><p>SECRET</p></div>
  <p style="font-size:0">SECRET</p><p style="color:transparent">SECRET</p><p style="color:#fff">SECRET</p>
  <p style="position:absolute;left:-9999px">SECRET</p><p style="text-indent:-9999px">SECRET</p>
  <p style="height:0;overflow:hidden">SECRET</p><p style="transform:scale(0)">SECRET</p>
  <p style="position:absolute;clip:rect(0,0,0,0)">SECRET</p><p style="clip-path:inset(50%)">SECRET</p>
  <style>.gone{display:none}</style><p class="gone">SECRET</p><!-- SECRET -->
  <details><summary>Más</summary>SECRET<p>SECRET</p></details><img alt="SECRET">
  <input value="SECRET"><textarea>SECRET</textarea><select><option>SECRET</select>
  <div contenteditable><p>SECRET</p></div><div role="textbox">SECRET</div>`;

test('hidden text and form fields are never read, even inside a selection', async ({ visit }) => {
  const page = await visit(ARTICLE.replace('<p id="second">', `${UNSEEN}<p id="second">`));
  const whole = await readInTab(page);
  await select(page, 'article');
  const selected = await readInTab(page);
  expect([whole.page.scope, selected.page.scope]).toEqual(['article', 'selection']);
  for (const {
    page: { text },
  } of [whole, selected]) {
    expect(text).toContain('bajo las estrellas');
    expect(text).not.toContain('SECRET');
  }
});

test('a menu, a thread and an app give their visible text, without their furniture', async ({
  visit,
}) => {
  const furniture =
    '<header>Iniciar sesión</header><ul><li><a href="/">Inicio</a><li><a href="/">Ofertas</a></ul>';
  const posts = ['Ana', 'Luis', 'Eva', 'Raúl'].map(
    (name) =>
      `<div class="comment"><b>${name}</b><p>Creo que el tren es mejor que el avión, dice ${name}, porque llega al centro.</p></div>`,
  );
  const cases: [string, string[]][] = [
    [
      '<h1>Casa Lola</h1><table><tr><td>Paella de marisco<td>14 €<tr><td>Tortilla de patatas<td>8 €<tr><td>Flan casero<td>4 €</table>',
      ['Paella de marisco 14 €', 'Flan casero 4 €'],
    ],
    [`<h1>¿Tren o avión?</h1>${posts.join('')}`, ['dice Ana', 'dice Raúl']],
    [
      '<div><template shadowrootmode="open"><h2>Pronóstico para mañana</h2><slot></slot></template>Lluvia por la tarde y viento fuerte en la costa</div>',
      ['Pronóstico para mañana', 'viento fuerte'],
    ],
  ];
  for (const [body, wanted] of cases) {
    const { text } = (await readInTab(await visit(furniture + body))).page;
    for (const part of wanted) expect(text).toContain(part);
    expect(text).not.toMatch(/Iniciar sesión|Ofertas/);
  }
});

test('what has scrolled out of sight is still read, and furigana is left out', async ({
  visit,
}) => {
  const page = await visit(
    `<!doctype html><div style="position:relative"><p>${'<ruby>昔<rt>むかし</rt></ruby>、ある所におじいさんがいました。'.repeat(3)}</p></div><div style="height:5000px"></div>`,
  );
  await page.evaluate(() => scrollTo(0, 3000));
  expect((await readInTab(page)).page.text).toBe('昔、ある所におじいさんがいました。'.repeat(3));
});

/**
 * This page's `expected.html` has its formulas as pictures, lacks two paragraphs that are full of
 * them, and keeps the footnote marks that the reader leaves out.
 */
const LOWER_PRECISION: Record<string, number> = { 'wikipedia-3': 0.8 };

test('every saved real page yields its main text, and is left as it was', async ({ aparte }) => {
  test.skip(!hasSavedPages, 'The saved pages are not part of the repository.');
  test.slow();
  const results = await readSavedPages(await aparte.context.newPage());
  expect(results).not.toEqual([]);
  for (const { name, recall, precision, changes } of results) {
    expect(recall, `${name}: share of the article found`).toBeGreaterThan(0.9);
    expect(precision, `${name}: share of the text that is article`).toBeGreaterThan(
      LOWER_PRECISION[name] ?? 0.98,
    );
    expect(changes).toBe(0);
  }
});

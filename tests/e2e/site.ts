import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import type { Aparte } from '../support/aparte';
import { button, test as base } from './fixtures';

export const ARTICLE = `<title>Un huerto en la azotea</title>
<nav><a href="/">Portada</a> <a href="/">Suscríbete</a></nav>
<div class="ad-slot">Compra ya nuestro colchón.</div>
<article>
  <h1>Un huerto en la azotea</h1>
  <p id="lead">Los vecinos plantan tomates en la azotea del edificio. Cada sábado llegan familias con <b id="word">semillas</b> y herramientas. El agua viene de un depósito muy antiguo.</p>
  <p id="second">Los niños aprenden a cuidar las plantas, y los abuelos preparan la comida. En verano todos cenan juntos bajo las estrellas.</p>
</article>
<footer>Aviso legal</footer>`;

/** Opens a page on a site that the extension has no access to. */
type Visit = (body: string | Buffer, type?: string) => Promise<Page>;

export const test = base.extend<{ visit: Visit }>({
  visit: async ({ aparte }, use) => {
    const pages: { body: string | Buffer; type: string }[] = [];
    const server = createServer(({ url }, response) => {
      const page = pages[Number(/^\/page-(\d+)$/.exec(url ?? '')?.[1])];
      response.writeHead(page ? 200 : 404, { 'content-type': page?.type ?? 'text/plain' });
      response.end(page?.body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(async (body, type = 'text/html; charset=utf-8') => {
      const number = pages.push({ body, type }) - 1;
      const page = await aparte.context.newPage();
      await page.goto(
        `http://site-${number}.test:${(server.address() as AddressInfo).port}/page-${number}`,
      );
      return page;
    });
    server.closeAllConnections();
    server.close();
  },
});

export async function openPopup(aparte: Aparte, page: Page) {
  await aparte.clickToolbar(page);
  return aparte.attachTo('popup.html');
}

/** Clicks a button of the popup that opens the docked panel, and returns the panel. */
export async function leavePopupBy(aparte: Aparte, popup: Page, name: string) {
  const closed = popup.waitForEvent('close');
  // The popup may be gone before the click is acknowledged.
  await Promise.all([
    closed,
    button(popup, name)
      .click()
      .catch(() => closed),
  ]);
  return aparte.attachTo('sidepanel.html');
}

export async function talkAbout(aparte: Aparte, page: Page) {
  return leavePopupBy(aparte, await openPopup(aparte, page), 'Talk about this page');
}

export async function select(page: Page, selector: string) {
  await page.locator(selector).evaluate((element) => getSelection()!.selectAllChildren(element));
}

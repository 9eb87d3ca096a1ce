import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, type Browser, type Page } from '@playwright/test';
import { launchWithExtension } from '../../scripts/browser/launch';
import { LOOPBACK_BUILD } from './build-extension';

/** Nothing but this machine can be reached. `*.test` names lead to it too, with no host access. */
export const LOOPBACK_ONLY =
  '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- pages have it; tests read it loosely
declare const chrome: any;

/** A fresh Chromium with the built extension in it. */
export async function launchAparte({ build = LOOPBACK_BUILD, args = [] as string[] } = {}) {
  const profileDir = mkdtempSync(join(tmpdir(), 'aparte-'));
  const launch = () =>
    launchWithExtension({
      extensionDir: build,
      profileDir,
      args: [LOOPBACK_ONLY, '--remote-debugging-port=0', ...args],
    });
  let browser = await launch();
  let backstagePage: Page | undefined;
  const connections: Browser[] = [];
  const pageErrors: string[] = [];
  const urlOf = (path: string) => `chrome-extension://${browser.extensionId}/${path}`;

  /** An extension page that runs none of our code, from which to use the extension's APIs. */
  async function backstage() {
    if (!backstagePage || backstagePage.isClosed()) {
      backstagePage = await browser.context.newPage();
      await backstagePage.goto(urlOf('manifest.json'));
    }
    return backstagePage;
  }

  async function open(path: string) {
    const page = await browser.context.newPage();
    page.on('pageerror', (error) => pageErrors.push(error.stack ?? error.message));
    await page.goto(urlOf(path));
    return page;
  }

  /** The docked panel and the toolbar popup only show up on a new DevTools connection. */
  async function attachTo(path: string) {
    await expect
      .poll(async () =>
        (await browser.devtools.send('Target.getTargets')).targetInfos.map(({ url }) => url),
      )
      .toContain(urlOf(path));
    const [port] = readFileSync(join(profileDir, 'DevToolsActivePort'), 'utf8').split('\n');
    const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    connections.push(connection);
    const pages = connection.contexts().flatMap((context) => context.pages());
    return pages.findLast((page) => page.url() === urlOf(path))!;
  }

  /** Sends the worker a message, and returns its `{ ok, data, error }`. */
  async function send(type: string, data: unknown = null) {
    return (await backstage()).evaluate((message) => chrome.runtime.sendMessage(message), {
      type,
      data,
    });
  }

  async function store(values: Record<string, unknown>) {
    await (
      await backstage()
    ).evaluate((json) => chrome.storage.local.set(JSON.parse(json)), JSON.stringify(values));
  }

  async function quit() {
    await browser.context.close();
    await Promise.all(connections.splice(0).map((connection) => connection.close()));
  }

  return {
    get context() {
      return browser.context;
    },
    get devtools() {
      return browser.devtools;
    },
    get extensionId() {
      return browser.extensionId;
    },
    pageErrors,
    urlOf,
    backstage,
    open,
    attachTo,
    send,
    store,
    /** The panel's page in a tab, 360 px wide. */
    openPanel: () => open('sidepanel.html'),
    stored: async (keys: string[] | null = null) =>
      JSON.parse(
        await (
          await backstage()
        ).evaluate(async (wanted) => JSON.stringify(await chrome.storage.local.get(wanted)), keys),
      ),
    /** Makes a server the tutor and the verifier, as the connect screen would. */
    connect: (baseUrl: string, model = 'stand-in') =>
      store({
        settings: {
          schema_version: 1,
          tutor: { kind: 'server', provider: 'custom', baseUrl, model },
          verifier: null,
          detectProseCorrections: false,
          showDueBadge: true,
        },
      }),
    async addProfile(choices: Record<string, unknown> = {}) {
      const response = await send('profile.create', {
        name: 'Spanish',
        language: 'es',
        variety: 'es-ES',
        level: 'A1',
        explanationLanguage: 'en',
        correctionStyle: null,
        readingAid: false,
        ...choices,
      });
      expect(response).toMatchObject({ ok: true });
      return response.data as { id: string };
    },
    /** A real click on the toolbar button while `page` is the active tab: it opens the popup. */
    async clickToolbar(page: Page) {
      await page.bringToFront();
      const { targetInfos } = await browser.devtools.send('Target.getTargets', {
        filter: [{ type: 'tab' }],
      });
      const { targetId } = targetInfos.find(({ url }) => url === page.url())!;
      await browser.devtools.send('Extensions.triggerAction', {
        id: browser.extensionId,
        targetId,
      });
    },
    async stopWorker() {
      const session = await browser.context.newCDPSession(await backstage());
      await session.send('ServiceWorker.enable');
      await session.send('ServiceWorker.stopAllWorkers');
      await session.detach();
    },
    /** Quits the browser and starts it again on the same profile. */
    async restart(meanwhile?: (profileDir: string) => Promise<void>) {
      await quit();
      await meanwhile?.(profileDir);
      browser = await launch();
    },
    async close() {
      await quit();
      rmSync(profileDir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export type Aparte = Awaited<ReturnType<typeof launchAparte>>;

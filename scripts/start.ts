import { mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { launchWithExtension } from './browser/launch';
import { playLesson } from './browser/play-lesson';

const extensionDir = resolve('.output/chrome-mv3');
const SCREENSHOT = resolve('.output/lesson.png');
/** Outside the checkout, so that cleaning it never costs a learner their history. */
const profileDir = process.env.APARTE_PROFILE || join(homedir(), '.aparte', 'chrome-profile');

function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

async function openWindow(): Promise<void> {
  const { context, devtools, extensionId } = await launchWithExtension({
    extensionDir,
    profileDir,
    headless: false,
  });
  const closed = new Promise((done) => context.on('close', done));
  const page = context.pages()[0] ?? (await context.newPage());
  await page.goto(`chrome-extension://${extensionId}/manifest.json`);
  const { id: windowId } = await page.evaluate<{ id: number }>('chrome.windows.getCurrent()');
  // Playwright's calls count as a gesture, which opening the panel needs.
  await page.evaluate(`chrome.sidePanel.open({ windowId: ${windowId} })`);
  await page.goto('chrome://newtab').catch(() => undefined);
  // Playwright would otherwise answer the pages' dialogs itself, and keep downloads to itself.
  context.on('dialog', () => undefined);
  await devtools.send('Browser.setDownloadBehavior', { behavior: 'default' });
  console.log(`Aparte is open in the side panel. Your lessons are kept in ${profileDir}.`);
  console.log('Close the browser to stop.');
  await closed;
}

async function showLesson(): Promise<void> {
  console.log('There is no display, so here is a short lesson in headless Chromium.\n');
  const scratch = mkdtempSync(join(tmpdir(), 'aparte-'));
  const { context, extensionId } = await launchWithExtension({ extensionDir, profileDir: scratch });
  try {
    const page = await context.newPage();
    await page.goto(`chrome-extension://${extensionId}/sidepanel.html`);
    await playLesson(page, console.log);
    await page.screenshot({ path: SCREENSHOT });
  } finally {
    await context.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
  console.log(`
A screenshot is in ${SCREENSHOT}

To use Aparte in desktop Chrome:
  1. Open chrome://extensions and turn on Developer mode.
  2. Choose "Load unpacked" and pick ${extensionDir}
  3. Click Aparte in the toolbar's extensions menu, then "Open Aparte".`);
}

try {
  await (hasDisplay() ? openWindow() : showLesson());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

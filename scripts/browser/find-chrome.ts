import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

function installedChrome(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter);
  return [
    ...COMMANDS.flatMap((command) => onPath.map((folder) => join(folder, command))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...WINDOWS_FOLDERS.map((name) =>
      join(process.env[name] ?? '', 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** The system's own package when we may install one, else Playwright's download. */
function installers(): string[] {
  const apt =
    'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium';
  const mayUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  return [...(mayUseApt ? [apt] : []), 'npx playwright install --no-shell chromium'];
}

/** The path of Chrome or Chromium, which is installed first if there is none. */
export function findChrome(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
  let path = chosen || installedChrome();
  for (const command of path ? [] : installers()) {
    console.log(`No Chrome or Chromium was found. Trying: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
    path = installedChrome();
    if (path) break;
  }
  if (path) return path;
  throw new Error(
    'Aparte needs Chrome or Chromium. Install one (https://www.google.com/chrome, or your ' +
      'system’s "chromium" package), or set CHROME_PATH to its program, and run this again.',
  );
}

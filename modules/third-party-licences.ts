import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addViteConfig, defineWxtModule } from 'wxt/modules';
import * as z from 'zod/mini';

const packageSchema = z.object({
  name: z.string(),
  version: z.string(),
  license: z.optional(z.string()),
});
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const {
    name,
    version,
    license = 'see below',
  } = packageSchema.parse(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[sc]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const source = `Source: the npm package "${name}".`;
  return [`${name} ${version} (${license})`, source, ...texts].join('\n\n');
}

/** Ships Aparte's licence, and those of exactly the packages whose code is in the bundles. */
export default defineWxtModule((wxt) => {
  // Tailwind's base styles reach the bundle as CSS, not as a module.
  const folders = new Set([join(wxt.config.root, 'node_modules/tailwindcss')]);
  addViteConfig(wxt, () => ({
    plugins: [
      {
        name: 'third-party-licences',
        renderChunk(_code, { moduleIds }) {
          for (const id of moduleIds) {
            const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
            if (folder && !id.startsWith('\0')) folders.add(folder);
          }
          return null;
        },
      },
    ],
  }));
  wxt.hook('build:publicAssets', (_wxt, assets) => {
    const notices = [...folders].map(noticeOf).sort();
    const dictionary =
      'The Spanish dictionary’s licence and authors are in the folder "dictionaries".';
    assets.push(
      { relativeDest: 'LICENSE.txt', absoluteSrc: join(wxt.config.root, 'LICENSE') },
      {
        relativeDest: 'THIRD-PARTY-LICENSES.txt',
        contents: [dictionary, ...notices].join(`\n\n${'='.repeat(78)}\n\n`),
      },
    );
  });
});

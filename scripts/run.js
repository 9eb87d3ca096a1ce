// Runs a TypeScript file through Vite, so that scripts see the source as the extension does
// (the `@/` alias, `?raw` and `import.meta.glob`) on every supported version of Node.
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

const root = resolve(import.meta.dirname, '..');
const [file] = process.argv.splice(2, 1);

await runnerImport(resolve(file), { root, resolve: { alias: { '@': root } } });

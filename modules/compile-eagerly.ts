import { addViteConfig, defineWxtModule } from 'wxt/modules';

/**
 * Asks V8 to compile all of the pages' first load at once. Otherwise it caches only the code that
 * ran on import, and compiles the rest again at every opening.
 */
export default defineWxtModule((wxt) => {
  addViteConfig(wxt, () => ({
    plugins: [
      {
        name: 'compile-eagerly',
        generateBundle: {
          // The hint counts only on the first line, where Vite also writes.
          order: 'post',
          handler(_options, bundle) {
            for (const file of Object.values(bundle)) {
              if (file.type !== 'chunk' || file.name !== 'first-load') continue;
              file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
            }
          },
        },
      },
    ],
  }));
});

import type { Plugin } from 'vite';
import { defineWxtModule } from 'wxt/modules';

const CHUNK = 'first-load';

/** Without the hint, V8 caches only the code that ran on import, and compiles the rest at every opening. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    // The hint counts only on the first line, where Vite also writes.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || file.name !== CHUNK) continue;
        file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

/** Puts all that the pages need for their first paint in one file, since each request costs a trip. */
export default defineWxtModule((wxt) => {
  wxt.hook('vite:build:extendConfig', (entrypoints, config) => {
    const options = config.build?.rollupOptions;
    if (!options || !entrypoints.some(({ type }) => type === 'sidepanel')) return;
    const isShared = (id: string): boolean => !/[\\/]entrypoints[\\/]/.test(id);
    options.output = {
      ...options.output,
      codeSplitting: { groups: [{ name: CHUNK, tags: ['$initial'], test: isShared }] },
    };
    config.plugins = [...(config.plugins ?? []), compileEagerly];
  });
});

import { addViteConfig, defineWxtModule } from 'wxt/modules';

/**
 * Hands webextension-polyfill to the bundler as an ES module. As CommonJS, its export would be
 * copied key by key, and each key makes Chrome set up one of its APIs, used or not.
 */
export default defineWxtModule((wxt) => {
  addViteConfig(wxt, () => ({
    plugins: [
      {
        name: 'polyfill-as-module',
        apply: 'build',
        transform: {
          filter: { id: /webextension-polyfill[\\/]dist[\\/]browser-polyfill\.js$/ },
          handler: (code) =>
            `const module = { exports: {} }, { exports } = module;\n${code}\nexport default module.exports;`,
        },
      },
    ],
  }));
});

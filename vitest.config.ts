import { defineConfig } from 'vitest/config';

const root = import.meta.dirname;

export default defineConfig({
  resolve: {
    alias: { '@': root, 'wxt/browser': `${root}/tests/support/fake-browser.ts` },
  },
  test: {
    // Generous on purpose: speed is the benchmark's business, and a busy machine must not fail a test.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['{lib,scripts,tests}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['{components,lib}/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: ['tests/support/component-setup.ts'],
        },
      },
    ],
  },
});

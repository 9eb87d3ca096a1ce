import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'tests/**'];
const BROWSER = ['wxt', 'webextension-polyfill'];
const REACT = ['react', 'react-dom', 'zustand', 'lucide-react'];
const LAYERS =
  'core content storage checker models tutors engine export page voice messaging worker panel';

/** Holds `files` to the named folders of `lib/`, and keeps the named packages out of them. */
function boundary(files, layers, bannedPackages) {
  const banned = LAYERS.split(' ').filter((layer) => !layers.includes(layer));
  const patterns = [
    { regex: `^@/lib/(${banned.join('|')})(/|$)`, message: `Use only: ${layers.join(', ')}.` },
    { regex: `^(${bannedPackages.join('|')})(/|$)`, message: 'Not for this layer.' },
    { regex: '^(@/(tests|entrypoints)/|zod$)', message: 'Source uses zod/mini, and no test code.' },
    { regex: '^(\\.\\./){3}', message: 'Reach another folder through @/.' },
  ];
  if (files.startsWith('lib/')) {
    patterns.push({ regex: '^@/components/', message: 'lib/ never imports components.' });
  }
  return { files: [files], ignores: TESTS, rules: { 'no-restricted-imports': [2, { patterns }] } };
}

const PURE = [...BROWSER, ...REACT, 'openai'];
const DATA = ['core', 'content'];
const UI = [...DATA, 'storage', 'messaging', 'panel', 'export', 'page', 'voice'];

export default defineConfig(
  globalIgnores(['.output', '.wxt', '.cache', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ['{components,entrypoints,lib/panel}/**'], ...reactHooks.configs.flat.recommended },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly' } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': [2, { allowExpressions: true }],
      'no-restricted-syntax': [
        2,
        {
          selector:
            'JSXAttribute[name.name="dangerouslySetInnerHTML"], AssignmentExpression[left.property.name="innerHTML"]',
          message: 'Text from a learner, page or model stays text.',
        },
      ],
    },
  },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/no-non-null-assertion': 0,
      'no-empty-pattern': [2, { allowObjectPatternsAsParameters: true }],
    },
  },
  {
    files: ['lib/{core,content,checker,engine,tutors,models,storage,worker}/**'],
    ignores: TESTS,
    rules: { 'no-restricted-globals': [2, 'window', 'document', 'localStorage', 'chrome'] },
  },
  boundary('lib/core/**', ['core'], PURE),
  boundary('lib/content/**', DATA, PURE),
  boundary('lib/checker/**', [...DATA, 'checker'], PURE),
  boundary('lib/export/**', [...DATA, 'storage', 'export'], PURE),
  boundary('lib/storage/**', ['core', 'storage'], [...REACT, 'openai']),
  boundary('lib/engine/**', [...DATA, 'storage', 'engine'], PURE),
  boundary('lib/models/**', [...DATA, 'models'], [...BROWSER, ...REACT]),
  boundary('lib/tutors/**', [...DATA, 'checker', 'tutors'], PURE),
  boundary('lib/messaging/**', ['core', 'messaging'], [...REACT, 'openai']),
  boundary('lib/page/**', [...DATA, 'page'], [...REACT, 'openai']),
  boundary('lib/voice/**', [...DATA, 'voice'], REACT),
  boundary('lib/worker/**', LAYERS.replace(' panel', '').split(' '), REACT),
  boundary('lib/panel/**', UI, ['openai']),
  boundary('components/**', [...DATA, 'panel', 'export'], [...BROWSER, 'openai']),
  boundary('components/ui/**', [], [...BROWSER, 'openai']),
);

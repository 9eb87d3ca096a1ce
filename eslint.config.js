import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { noLiteralText } from './scripts/lint/no-literal-text.js';

const TESTS = ['**/*.test.{ts,tsx}', 'tests/**'];
const BROWSER = ['wxt', 'webextension-polyfill'];
const REACT = ['react', 'react-dom', 'zustand', 'lucide-react'];
const LAYERS =
  'i18n core content languages storage models tutors engine export anki page voice messaging worker panel';

// English is left out, since prompts and fallbacks are in it, and so are codes that are also words.
const LANGUAGE_CODE = '/^(ar|cs|de|el|es|fa|fr|he|hi|ja|ko|nl|pl|pt|ru|sv|uk|vi|zh)(-[A-Z0-9]+)?$/';
const NO_MARKUP = {
  selector:
    'JSXAttribute[name.name="dangerouslySetInnerHTML"], AssignmentExpression[left.property.name="innerHTML"]',
  message: 'Text from a learner, page or model stays text.',
};
const NO_LANGUAGE = {
  selector: [
    `Literal[value=${LANGUAGE_CODE}]`,
    `Property[key.name=${LANGUAGE_CODE}]`,
    'BinaryExpression[left.name=/^(language|locale|base)$/][right.value=/^[a-z]{2}$/]',
  ].join(', '),
  message: 'What is particular to a language belongs in its folder of lib/languages.',
};
const NO_EARLY_TEXT = {
  selector: 'CallExpression[callee.name="t"]:not(:function *)',
  message: 'The language is not known yet. Keep the code, and call t() while rendering.',
};
const NO_PAGING = {
  regex: '/storage/paging(/|$)',
  message: 'Only lib/storage knows how a list is paged. Use its collection files.',
};

/** Holds `files` to the named folders of `lib/`, and keeps the named packages out of them. */
function boundary(files, layers, bannedPackages) {
  const banned = LAYERS.split(' ').filter((layer) => ![...layers, 'i18n'].includes(layer));
  const patterns = [
    { regex: `^@/lib/(${banned.join('|')})(/|$)`, message: `Use only: ${layers.join(', ')}.` },
    { regex: `^(${bannedPackages.join('|')})(/|$)`, message: 'Not for this layer.' },
    { regex: '^(@/(tests|entrypoints)/|zod$)', message: 'Source uses zod/mini, and no test code.' },
    { regex: '^(\\.\\./){3}', message: 'Reach another folder through @/.' },
  ];
  if (!files.startsWith('lib/languages/')) {
    patterns.push({
      regex: '/languages/[a-z]{2}/',
      message: 'Only lib/languages names a language.',
    });
  }
  if (!files.startsWith('lib/storage/')) patterns.push(NO_PAGING);
  if (files.startsWith('lib/core/')) {
    patterns.push({ regex: '/languages(?!/tables/)', message: 'Core uses only the tables.' });
  }
  if (files.startsWith('lib/')) {
    patterns.push({ regex: '^@/components/', message: 'lib/ never imports components.' });
  }
  return { files: [files], ignores: TESTS, rules: { 'no-restricted-imports': [2, { patterns }] } };
}

const PURE = [...BROWSER, ...REACT, 'openai'];
const DATA = ['core', 'content', 'languages'];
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
      'no-restricted-syntax': [2, NO_MARKUP],
    },
  },
  {
    files: ['{lib,components}/**'],
    ignores: [...TESTS, 'lib/languages/**'],
    rules: { 'no-restricted-syntax': [2, NO_MARKUP, NO_LANGUAGE, NO_EARLY_TEXT] },
  },
  {
    files: ['{lib,components,entrypoints}/**'],
    ignores: TESTS,
    plugins: { aparte: { rules: { 'no-literal-text': noLiteralText } } },
    rules: { 'aparte/no-literal-text': 2 },
  },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/no-non-null-assertion': 0,
      'no-empty-pattern': [2, { allowObjectPatternsAsParameters: true }],
    },
  },
  {
    files: ['lib/{core,content,languages,engine,tutors,models,storage,worker}/**'],
    ignores: TESTS,
    rules: { 'no-restricted-globals': [2, 'window', 'document', 'localStorage', 'chrome'] },
  },
  // For the folders that have no boundary. Each boundary replaces this rule, so it repeats the pattern.
  {
    ignores: [...TESTS, 'lib/storage/**'],
    rules: { 'no-restricted-imports': [2, { patterns: [NO_PAGING] }] },
  },
  boundary('lib/i18n/**', [], PURE),
  boundary('lib/core/**', ['core', 'languages'], PURE),
  boundary('lib/content/**', DATA, PURE),
  boundary('lib/languages/**', DATA, PURE),
  boundary('lib/export/**', [...DATA, 'storage', 'export'], PURE),
  boundary('lib/anki/**', [...DATA, 'storage', 'engine', 'export', 'anki'], PURE),
  boundary('lib/storage/**', ['core', 'storage'], [...REACT, 'openai']),
  boundary('lib/engine/**', [...DATA, 'storage', 'engine'], PURE),
  boundary('lib/models/**', [...DATA, 'models'], [...BROWSER, ...REACT]),
  boundary('lib/tutors/**', [...DATA, 'tutors'], PURE),
  boundary('lib/messaging/**', ['core', 'messaging'], [...REACT, 'openai']),
  boundary('lib/page/**', [...DATA, 'page', 'voice'], [...REACT, 'openai']),
  boundary('lib/voice/**', [...DATA, 'voice'], REACT),
  boundary('lib/worker/**', LAYERS.replace(' panel', '').split(' '), REACT),
  boundary('lib/panel/**', UI, ['openai']),
  boundary('components/**', [...DATA, 'panel', 'export'], [...BROWSER, 'openai']),
  boundary('components/ui/**', [], [...BROWSER, 'openai']),
);

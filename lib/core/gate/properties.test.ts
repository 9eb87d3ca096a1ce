import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propertyRuns } from '@/tests/support/property';
import { judgeRetry } from '../retry-gate';
import { classifyEdit } from '../text/edit-kind';

const VOCABULARIES = {
  es: 'yo Yo tú tu no soy ser año ano está esta a casa café , ¿ ? 3',
  fr: "je j'ai l'été ne pas mange où ou est-ce ça , !",
  de: 'ich Ich nicht Straße Strasse schön schon Auto auto , .',
  tr: 'ben İstanbul’a ılık ilik değil gül gul Işık .',
  ru: 'я не мой мои ещё еще чай Чай ,',
  ar: 'أنا انا لا أَذْهَبُ أذهب إلى ، ؟',
  ja: '私は パン ハン が か ない 学校 。 、',
  ko: '저는 안 학교에 학교 에 가요 .',
};

const retries = fc.constantFrom(...Object.entries(VOCABULARIES)).chain(([language, vocabulary]) => {
  const phrase = fc
    .array(fc.constantFrom(...vocabulary.split(' ')), { minLength: 1, maxLength: 5 })
    .map((words) => words.join(' '));
  return fc
    .tuple(phrase, phrase, phrase)
    .chain(([original, expected, extra]) =>
      fc
        .constantFrom(original, expected, extra, `${extra} ${expected}`, `${expected} ${extra}`)
        .map((answer) => ({ language, original, expected, answer })),
    );
});

const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(..." aé\u0301\u200b'-.学"),
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
});
const anyRetries = fc.record({
  language: fc.constantFrom('es', 'fr', 'tr', 'ja', 'fa', 'sw', '', 'not a tag'),
  original: anyText,
  expected: anyText,
  answer: anyText,
});

const REWRITES: Record<string, (text: string) => string> = {
  decomposition: (text) => text.normalize('NFD'),
  width: (text) =>
    text.replace(/[!-~]/g, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0)),
  'invisible characters': (text) => `\u200f${[...text.normalize('NFD')].join('\u200b')}\ufeff`,
  spacing: (text) => ` ${text.replaceAll(' ', '\u00a0\t ')}\n`,
  'apostrophe style': (text) => text.replace(/['’]/g, 'ʼ'),
};

test('the expected phrase always passes', () => {
  const property = fc.property(fc.oneof(retries, anyRetries), (retry) => {
    fc.pre(retry.expected.trim() !== '');
    expect(judgeRetry({ ...retry, answer: retry.expected }).passed).toBe(true);
  });
  fc.assert(property, propertyRuns);
});

test.each(Object.entries(REWRITES))('%s never changes the verdict', (_name, rewrite) => {
  const field = fc.constantFrom('original', 'expected', 'answer');
  const property = fc.property(retries, field, (retry, name) => {
    const { passed, reason, nearCopy } = judgeRetry(retry);
    expect(judgeRetry({ ...retry, [name]: rewrite(retry[name]) })).toMatchObject({
      passed,
      reason,
      nearCopy,
    });
  });
  fc.assert(property, propertyRuns);
});

test('the original passes only when the fix made no difference that matters', () => {
  const property = fc.property(retries, (retry) => {
    const { language, original, expected } = retry;
    const unchanged = classifyEdit(original, expected, language) === 'none';
    expect(judgeRetry({ ...retry, answer: original }).passed).toBe(unchanged);
  });
  fc.assert(property, propertyRuns);
});

test('the parts rejoin to the texts, and a pass marks nothing', () => {
  const property = fc.property(fc.oneof(retries, anyRetries), (retry) => {
    const { passed, answerParts, expectedParts } = judgeRetry(retry);
    expect(answerParts.map(({ text }) => text).join('')).toBe(retry.answer);
    expect(expectedParts.map(({ text }) => text).join('')).toBe(retry.expected);
    expect(passed && [...answerParts, ...expectedParts].some(({ wrong }) => wrong)).toBe(false);
  });
  fc.assert(property, propertyRuns);
});

test('a miss is always marked somewhere', () => {
  const property = fc.property(retries, (retry) => {
    const { passed, reason, answerParts, expectedParts } = judgeRetry(retry);
    const marked = [...answerParts, ...expectedParts].some(({ wrong }) => wrong);
    expect(marked).toBe(!passed && reason !== 'empty');
  });
  fc.assert(property, propertyRuns);
});

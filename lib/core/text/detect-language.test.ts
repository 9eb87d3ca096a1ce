import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isInLanguage } from './detect-language';

test.each([
  ['es-MX', '¡Muy bien! ¿Qué quieres tomar hoy?', 'yes'],
  ['es', 'Great choice! What would you like to drink?', 'no'],
  ['es', 'Je ne sais pas où est la gare.', 'no'],
  ['es', '¿Has visto The Lord of the Rings?', 'unsure'],
  ['es', 'Eso se dice "what do you want to do" en inglés.', 'yes'],
  ['es', '"What would you like to drink?"', 'no'],
  ['es', 'Perfecto.', 'unsure'],
  ['es', '👍 123', 'unsure'],
  ['ja', 'iPhoneとMacBook Proを買いましたか？', 'yes'],
  ['ja', '你今天想喝点什么东西呢？', 'no'],
  ['zh', '今日は何を飲みますか？', 'no'],
  ['ru', 'What would you like?', 'no'],
  ['ru', 'Що ти хочеш? Це дуже добре.', 'no'],
  ['ko', '오늘 뭐 마실래요?', 'yes'],
  ['sw', 'Ungependa kunywa nini leo?', 'unsure'],
  ['sw', 'What would you like to drink?', 'no'],
])('whether it is %s, for "%s", is %s', (language, text, verdict) => {
  expect(isInLanguage(text, language)).toBe(verdict);
});

const DATA = '../shared/data';

describe.skipIf(!existsSync(DATA)).each('ar de es fr it ja ko pt ru tr zh'.split(' '))(
  'for %s',
  (language) => {
    const shareRefused = (corpus: string) => {
      const lines = readFileSync(`${DATA}/native-${corpus}.txt`, 'utf8').trim().split('\n');
      return lines.filter((line) => isInLanguage(line, language) === 'no').length / lines.length;
    };

    test("natives' sentences are hardly ever refused, and English ones mostly are", () => {
      expect(shareRefused(language)).toBeLessThan(0.01);
      expect(shareRefused('en')).toBeGreaterThan(0.75);
    });
  },
);

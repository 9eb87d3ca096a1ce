import { expect, it } from 'vitest';
import { decodeListFile } from './decode';

const LIST = 'niño;boy\ncanción;song\n';
const bytes = (text: string) => Buffer.from(text, 'latin1');

it.each([
  ['UTF-8', Buffer.from(LIST)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${LIST}`)],
  ['UTF-16 with a byte-order mark', Buffer.from(`\ufeff${LIST}`, 'utf16le')],
  ['UTF-16 with none', Buffer.from(LIST, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${LIST}`, 'utf16le').swap16()],
  ['UTF-8 with a stray NUL', Buffer.from(LIST.replace(';', '\0;'))],
])('reads %s for certain', (_name, file) => {
  expect(decodeListFile(file, ['es', 'en'])).toEqual({ text: LIST, guess: null });
});

it.each([
  ['windows-1252', 'es', bytes('ni\xf1o;boy\x92s\ncanci\xf3n;song'), 'niño;boy’s\ncanción;song'],
  ['macintosh', 'es', bytes('ni\x96o;boy\ncanci\x97n;song'), 'niño;boy\ncanción;song'],
  ['windows-1252', 'es', Buffer.concat([Buffer.from('niño\n'), bytes('a\xf1o')]), 'niño\naño'],
  ['windows-1251', 'ru', bytes('\xf5\xeb\xe5\xe1;bread'), 'хлеб;bread'],
  ['koi8-r', 'ru', bytes('\xc8\xcc\xc5\xc2;bread'), 'хлеб;bread'],
  ['windows-1250', 'pl', bytes('ksi\xb9\xbfka;book'), 'książka;book'],
  ['shift_jis', 'ja', bytes('\x8c\xa2,dog\n\x82\xcb\x82\xb1,cat'), '犬,dog\nねこ,cat'],
  ['gb18030', 'zh', bytes('\xc4\xe3\xba\xc3,hello'), '你好,hello'],
])('guesses %s for a learner of %s, and says so', (guess, language, file, text) => {
  expect(decodeListFile(file, [language, 'en'])).toEqual({ text, guess });
});

it.each([
  ['a workbook', bytes('PK\x03\x04\x14\0'), /workbook/],
  ['a picture', bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06'), /not text/],
  ['an encoding that fits neither language', bytes('ma\xa4ana;tomorrow\nni\xa4o;boy'), /encoding/],
])('refuses %s, and says what to do', (_name, file, message) => {
  expect(() => decodeListFile(file, ['es', 'en'])).toThrow(message);
});

import { expect, it } from 'vitest';
import { openListFile, textOfFile } from './decode';

const LIST = 'niño;boy\ncanción;song\n';
const bytes = (text: string) => Buffer.from(text, 'latin1');

it.each([
  ['UTF-8', Buffer.from(LIST)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${LIST}`)],
  ['UTF-16 with a byte-order mark', Buffer.from(`\ufeff${LIST}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${LIST}`, 'utf16le').swap16()],
])('reads %s with no choice to make', (_name, content) => {
  const file = openListFile(content, ['es', 'en']);
  expect([file.encodings, textOfFile(file, undefined)]).toEqual([[], LIST]);
});

it.each([
  ['utf-8', 'es', Buffer.from(LIST.replace(';', '\0;')), LIST],
  ['windows-1252', 'es', bytes('ni\xf1o;boy\x92s'), 'niño;boy’s'],
  ['windows-1251', 'ru', bytes('\xf5\xeb\xe5\xe1;bread'), 'хлеб;bread'],
  ['windows-1250', 'pl', bytes('ksi\xb9\xbfka;book'), 'książka;book'],
  ['shift_jis', 'ja', bytes('\x8c\xa2,dog\n\x82\xcb\x82\xb1,cat'), '犬,dog\nねこ,cat'],
  ['gb18030', 'zh', bytes('\xc4\xe3\xba\xc3,hello'), '你好,hello'],
])('offers %s first to a learner of %s', (name, language, content, text) => {
  const file = openListFile(content, [language, 'en']);
  expect([file.encodings[0]?.name, textOfFile(file, file.encodings[0])]).toEqual([name, text]);
});

it.each([
  ['macintosh', false, bytes('ni\x96o;boy'), 'niño;boy'],
  ['koi8-r', false, bytes('\xc8\xcc\xc5\xc2;bread'), 'хлеб;bread'],
  ['utf-16le', false, Buffer.from('хлеб;bread', 'utf16le'), 'хлеб;bread'],
  ['utf-16be', false, Buffer.from(LIST, 'utf16le').swap16(), LIST],
  ['windows-1252', true, Buffer.concat([Buffer.from('niño\n'), bytes('a\xf1o')]), 'niño\naño'],
])('lets the learner choose %s', (name, isMixed, content, text) => {
  const file = openListFile(content, ['es', 'en']);
  expect(file.encodings).toContainEqual({ name, isMixed });
  expect(textOfFile(file, { name, isMixed })).toBe(text);
});

it('refuses a workbook, and finds no text in a picture', () => {
  expect(() => openListFile(bytes('PK\x03\x04\x14\0'), ['es'])).toThrow(/workbook/);
  const picture = openListFile(bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\x08\x06'), ['es']);
  expect(textOfFile(picture, picture.encodings[0])).toBeNull();
});

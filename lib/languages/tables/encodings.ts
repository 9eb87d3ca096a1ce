/** What Excel and Notepad write, short of UTF-8, on a machine set up for each language. */
export const LEGACY_ENCODINGS: [languages: string, encodings: string[]][] = [
  ['ru uk bg sr', ['windows-1251', 'koi8-r']],
  ['pl cs sk hu ro hr', ['windows-1250']],
  ['el', ['windows-1253']],
  ['tr', ['windows-1254']],
  ['he', ['windows-1255']],
  ['ar fa ur', ['windows-1256']],
  ['vi', ['windows-1258']],
  ['th', ['windows-874']],
  ['ja', ['shift_jis', 'euc-jp']],
  ['zh', ['gb18030', 'big5']],
  ['ko', ['euc-kr']],
];

/** What they write for every other language. */
export const WESTERN_ENCODINGS = ['windows-1252', 'macintosh'];

import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { propertyRuns } from '@/tests/support/property';
import { cloze, escapeField, toAnkiFile } from './anki';

const awkward = fc.string({ unit: fc.constantFrom(...'a:{}[<>&"#|\t\n\\( 猫') });

const shown = (html: string) =>
  html
    .replaceAll('<br>', '\n')
    .replace(/<\/?span>/g, '')
    .replace(/&#(\d+);/g, (_entity, code) => String.fromCharCode(Number(code)));

test('a time of day stays searchable', () => {
  expect(escapeField('a las 9:00')).toBe('a las 9:00');
});

test('text can start no markup, sound or formula', () => {
  expect(escapeField('<b>[sound:x] \\(')).toBe('&#60;b&#62;&#91;sound:x] <span>\\</span>(');
});

test('a cloze holds exactly its answer and hint, whatever they contain', () => {
  fc.assert(
    fc.property(awkward, awkward, (answer, hint) => {
      const [, inside] = /^\{\{c1::([^{}]*)\}\}$/.exec(cloze(answer, hint))!;
      expect(inside!.split('::').map(shown)).toEqual(hint === '' ? [answer] : [answer, hint]);
    }),
    propertyRuns,
  );
});

test('each note is one line of four cells', () => {
  fc.assert(
    fc.property(awkward, awkward, (front, back) => {
      const fields: [string, string] = [escapeField(front), escapeField(back)];
      const notes = [{ id: 'word_1', fields, tags: ['aparte', 'word order'] }];
      const lines = toAnkiFile({ name: 'Aparte', noteType: 'Basic', notes })
        .split('\n')
        .filter((line) => line !== '' && !line.startsWith('#'));
      expect(lines.map((line) => Papa.parse(line, { delimiter: '\t' }).data[0])).toEqual([
        [...fields, 'aparte word_order', 'aparte-word_1'],
      ]);
    }),
    propertyRuns,
  );
});

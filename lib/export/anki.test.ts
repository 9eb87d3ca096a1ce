import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { sampleWord } from '@/tests/support/anki/sample-words';
import { propertyRuns } from '@/tests/support/property';
import { SAMPLE_PROFILE, sampleCorrection } from '@/tests/support/sample-corrections';
import { cloze, escapeField, toAnkiFile } from './anki';
import { correctionsToAnki, correctionsToAnyAnki } from './corrections/anki';
import { wordsToAnki } from './words/word-files';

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

const record = sampleCorrection(1);
const inSpanish = (html: string) => `<div lang=""es-MX"" dir=""auto"">${html}</div>`;
const rule = '<div lang=""en"" dir=""auto"">A passing state takes estar.</div>';

test('the released files keep every byte', () => {
  const head = (noteType: string, deck: string) =>
    `#separator:Tab\n#html:true\n#notetype:${noteType}\n#deck:${deck}\n#tags column:3\n#guid column:4\n#if matches:update current\n`;
  expect(correctionsToAnki([record], [record], SAMPLE_PROFILE)).toBe(
    head('Cloze', 'Aparte::Spanish::Mistakes') +
      `"${inSpanish('Hoy {{c1::estoy::soy → ?}} cansada.')}"\t"${rule}"\t"aparte aparte::es aparte::type::grammar aparte::concept::ser-estar"\t"aparte-${record.id}"\n`,
  );
  expect(wordsToAnki([sampleWord(1, { note: '' })], { tag: 'es-MX', name: 'Spanish' })).toBe(
    head('Basic', 'Aparte::Spanish words') +
      `"${inSpanish('queso1')}"\t"<div dir=""auto"">cheese</div>${inSpanish('Compro dos quesos.')}"\t"aparte word"\t"aparte-word_000001"\n`,
  );
});

test('the file for any Anki needs no cloze, and names the plain note type in each language', () => {
  const lines = correctionsToAnyAnki([record], [record], SAMPLE_PROFILE).trim().split('\n');
  expect(lines).toEqual(expect.arrayContaining(['#notetype:Básico', '#notetype:基本']));
  expect(lines.findLast((line) => line.startsWith('#notetype:'))).toBe('#notetype:Basic');
  expect(lines.at(-1)).toBe(
    `"${inSpanish('Hoy <b>&#91;soy → ?]</b> cansada.')}"\t"${inSpanish('Hoy <b>estoy</b> cansada.')}${rule}"\t"aparte-${record.id}"\t"Aparte::Spanish::Mistakes"`,
  );
});

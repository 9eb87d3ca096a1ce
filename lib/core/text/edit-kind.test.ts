import { expect, test } from 'vitest';
import { classifyEdit } from './edit-kind';

test.each([
  ['fr', "J'ai  faim !", 'J’ai faim!', 'none'],
  ['ru', 'еще', 'ещё', 'none'],
  ['es', 'hola Ana', '¡Hola, Ana!', 'case-or-punctuation'],
  ['de', 'das geht', 'Das geht.', 'case-or-punctuation'],
  ['es', 'Yo creo que ella viene', 'Creo que viene.', 'subject-pronoun'],
  ['it', 'Sono qui', 'Io sono qui', 'subject-pronoun'],
  ['ja', '私は学生です', '学生です', 'subject-pronoun'],
  ['es', 'Tu eres alto', 'Tú eres alto', 'accents'],
  ['es', 'Yo comi', 'Comí', 'accents'],
  ['es', 'Es para ella hoy', 'Es para hoy', 'words'],
  ['es', 'Veo el Juan', 'Veo Juan', 'words'],
  ['es', 'Yo me gusta', 'Me gusta', 'words'],
  ['es', 'Yo me llamo Ana', 'Me llamo Ana', 'subject-pronoun'],
  ['es', 'Tú soy alto', 'Yo soy alto', 'words'],
  ['es', 'un ano', 'un año', 'words'],
  ['zh', '我爱你', '我爱', 'words'],
  ['en', 'Am here', 'I am here', 'words'],
  ['en', 'Then i left', 'Then I left', 'words'],
  ['en', 'Its cold', "It's cold", 'words'],
  ['de', 'ein auto', 'ein Auto', 'words'],
])('in %s, "%s" to "%s" is a change of kind %s', (language, before, after, kind) => {
  expect(classifyEdit(before, after, language)).toBe(kind);
});

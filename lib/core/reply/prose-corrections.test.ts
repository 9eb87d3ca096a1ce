import { describe, expect, it } from 'vitest';
import { applyFixes } from '../correction';
import { detectProseCorrections } from './prose-corrections';

describe('detectProseCorrections', () => {
  it.each([
    ['es', 'Yo ser de Lima', 'Se dice «soy», no «ser». ¿Y ahora?', 'Yo soy de Lima'],
    ['es', 'Yo ser de Lima', 'You should say "Yo soy de Lima".', 'Yo soy de Lima'],
    ['es', 'Tengo un casa', 'Se dice una casa. ¿Es grande?', 'Tengo una casa'],
    ['es', 'Yo tambien', 'Se escribe “también”.', 'Yo también'],
    ['en', 'I goed home', "We say 'went' instead of 'goed'. Isn't it odd?", 'I went home'],
    ['de', 'Ich habe ein Hund', 'Man sagt „einen Hund“.', 'Ich habe einen Hund'],
    ['ja', '学校を行きます', '正しくは「学校に行きます」です。', '学校に行きます'],
  ])('finds the fix in %s: %s / %s', (language, text, prose, fixed) => {
    const found = detectProseCorrections(text, prose, language);
    expect(applyFixes(text, found)).toBe(fixed);
    expect(found).toMatchObject([{ source: 'fallback' }]);
  });

  it.each([
    ['Hace frío hoy', 'Se dice que hace frío allí. ¿Es verdad?'],
    ['Me gusta leer', '¿Has leído "Me gustas tú"?'],
    ['Soy de Lima', 'Sí, se dice «Soy de Lima».'],
    ['Tengo un gato', 'Aquí decimos «minino». ¿Cómo se llama?'],
  ])('finds none in %s / %s', (text, prose) => {
    expect(detectProseCorrections(text, prose, 'es')).toEqual([]);
  });
});

import type { Retry } from '@/lib/core/retry-gate';

/** A mistake, its fix, and what is repeated: a word of the fix, another word, or no word at all. */
const LANGUAGES = [
  ['es', 'Yo ser de Lima', 'Yo soy de Lima', ['soy ', 'no ', 'pues, ', 'a', 'soy. ', 'a-', '1 ']],
  ['en', "I doesn't know", "I don't know", ["don't ", 'I ', 'or ', 'well ', '!', '\u0301', '😀']],
  ['de', 'Ich habe ein Hund', 'Ich habe einen Hund', ['Hund ', 'ein/', '(', 'eins ', ' ']],
  ['hi', 'मैं जाता है', 'मैं जाता हूँ', ['हूँ ']],
  ['ja', '私は学生だです', '私は学生です', ['です', 'の', '学生、']],
  ['zh', '我是很好', '我很好', ['好', '不', '一']],
  ['th', 'ฉันเป็นดี', 'ฉันสบายดี', ['ดี']],
] as const;

/** Answers of `length` characters that repeat one piece, against short sentences and their like. */
export function degenerateAnswers(length: number): (Retry & { name: string })[] {
  const fill = (piece: string, size: number): string => piece.repeat(size / piece.length);
  return LANGUAGES.flatMap(([language, wrong, right, pieces]) =>
    [...pieces, `${right} `, `${wrong}. `].flatMap((piece) => {
      const [answer, half] = [fill(piece, length), fill(piece, length / 2)];
      const most = fill(piece, length - 20);
      const shapes = {
        'a short fix': [wrong, right, answer],
        'a short fix, given first': [wrong, right, `${right} ${most}`],
        'a fix of half its length': [`${half} ${wrong}`, half, answer],
        'a long fix': [`${most} ${wrong}`, `${most} ${right}`, answer],
        'a long fix, left unmade': [`${wrong} ${most}`, `${right} ${most}`, `${wrong} ${half}`],
        'a fix that drops half': [answer, half, fill(piece, length * 0.75)],
      };
      return Object.entries(shapes).map(([shape, [original = '', expected = '', typed = '']]) => ({
        name: `${language} “${piece}” against ${shape}`,
        ...{ language, original, expected, answer: typed },
      }));
    }),
  );
}

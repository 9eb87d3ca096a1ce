import { formTable, oneOf, remembered } from '@/lib/core/marks/form-tables';
import type { Inflection } from '@/lib/core/ports/inflection';

/** Endings join a stem inside a syllable, so verbs are read as single letters. */
const letters = (text: string): string => text.normalize('NFD');
const [L, N, B, SS] = ['\u11af', '\u11ab', '\u11b8', '\u11bb'];
const isClosed = (text: string): boolean => /[\u11a8-\u11c2]$/.test(letters(text));

const afterConsonant = oneOf(
  '이 은 을 과 으로 으로는 이랑 이나 이에요 이다 이었다 이었어요 이라고 이고',
);
const afterVowel = oneOf('가 는 를 와 로 로는 랑 나 예요 였다 였어요 라고');
const afterAny = oneOf(
  '의 에 에는 에도 에서 에서는 에서도 에게 한테 께 께서 도 만 하고 부터 까지 보다 처럼 마다 입니다',
);

function nounsOf(word: string): string[] {
  const nouns: string[] = [];
  for (let at = word.length - 1; at > 0; at--) {
    const [noun, particle] = [word.slice(0, at), word.slice(at)];
    const fits = isClosed(noun)
      ? afterConsonant(particle) || (letters(noun).endsWith(L) && particle === '로')
      : afterVowel(particle);
    if (fits || afterAny(particle) || particle === '들')
      nouns.push(noun, noun.replace(/(?<=.)들$/, ''));
  }
  return nouns;
}

const AFTER_STEM =
  /^(.+?)(?:고|지만|지요|지|죠|게|기|는데|는다|는|네요|습니다|습니까|겠습니다|겠어요|겠다|(?:으)?(?:면서|면|니까|세요|십시오|셨어요|려고|러)|은|을|을까요)$/;
const IN_SYLLABLE = new RegExp(letters(`^(.+)(?:${B}니다|${B}니까|${N}다|${L}까요|${L}게요)$`));
const AFTER_PAST = /^(?:어요|어|다|습니다|습니까|고|지만|는데|던|으면|으니까|죠)$/;
/** What a stem's last vowel becomes before 아 or 어. */
const MERGED: [RegExp, string[]][] = [
  [/\u1112\u1162$/, [letters('하')]],
  [/(?<=[\u1161-\u1175\u11a8-\u11c2])ᄋ[ᅡᅥ]$/, ['']],
  [/ᆯᄅ[ᅡᅥ]$/, [letters('르')]],
  [/(?<=.)\u110b\u116f$/, [B]],
  [/ᅪ$/, ['ᅩ']],
  [/ᅯ$/, ['ᅮ']],
  [/ᅧ$/, ['ᅵ', 'ᅧ']],
  [/ᅫ$/, ['ᅬ']],
  [/(?<!ᄋ)[ᅡᅥ]$/, ['$&', 'ᅳ']],
  [/[ᅢᅦ]$/, ['$&']],
];
const irregular = formTable(
  '듣다: 들어요 들었어요 들었다; 걷다: 걸어요 걸었어요; 돕다: 도와요 도왔어요 도와',
);
/** Nouns that end like a particle or a verb's ending. */
const isOwnWord = oneOf(
  '사과 아이 나이 오이 가게 가지 가을 마을 사고 보고서 사기 바로 서로 도로 지도 포도 차이 사이 같이 많이 종이 하지만 고기 여기 거기 자기 라면 나라',
);

function unmerged(form: string): string[] {
  const spelt = letters(form);
  return MERGED.flatMap(([ending, stems]) =>
    ending.test(spelt) ? stems.map((stem) => spelt.replace(ending, stem)) : [],
  );
}

function stemsOf(word: string): string[] {
  const stems: string[] = [];
  const plain = AFTER_STEM.exec(word)?.[1];
  if (plain && (isClosed(plain) || !/[은을]$/.test(word))) stems.push(plain);
  // A stem's ㄹ drops before ㄴ, ㅂ and ㅅ.
  const [, open] = IN_SYLLABLE.exec(letters(word)) ?? [];
  if (open) stems.push(open, open + L);
  if (word.length > 1 && /[한할]$/.test(word)) stems.push(`${word.slice(0, -1)}하`);
  if (/.운$/.test(word)) stems.push(letters(word.slice(0, -1)) + B);
  // One open syllable alone, like 가 or 사, is too often another word.
  if (word.length > 1) stems.push(...unmerged(word.replace(/(?<=.)(?:요|서|야)$/, '')));
  for (let at = 1; at < word.length; at++) {
    const past = letters(word.slice(0, at));
    if (past.endsWith(SS) && AFTER_PAST.test(word.slice(at)))
      stems.push(...unmerged(past.slice(0, -1)), past);
  }
  return stems;
}

export const inflection: Inflection = {
  lemmasOf: remembered((word) => {
    if (isOwnWord(word)) return [];
    const verbs = stemsOf(word).map((stem) => `${stem}다`.normalize('NFC'));
    return [...irregular(word), ...nounsOf(word), ...verbs];
  }),
};

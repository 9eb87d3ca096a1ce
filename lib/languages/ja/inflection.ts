import type { Inflection, Run } from '@/lib/core/ports/inflection';
import type { Span } from '@/lib/core/text/letters';
import { endingsAt } from './inflection-endings';

const KANJI = /[\p{sc=Han}]/u;
const HIRAGANA = /[ぁ-ゖ]/;
const KATAKANA = /[ァ-ヺー]/;
const ALL_HIRAGANA = /^[ぁ-ゖー]+$/;
/** What may follow a whole word: a particle, the copula or a suffix. Other kana belong to the word. */
const FOLLOWER =
  /^(?:[はがをにでとのもへやかだなねよ]|さ[んま]|ちゃん|くん|たち|しか|まで|ばかり|より|[ぐく]らい|ずつ|って|じゃ|ほど|こそ|さえ|らし|みたい|ご[とろ]|け[どれ])/;
const AFTER_VERB =
  /^(?:[んぞわ]|し(?![たてまょ])|こと|ため|つもり|ところ|そう|べ[きく]|い[くっき]|[きく][たてまるれ]|み[たてまるよ]|お[くいき]|あ[るりっげ]|ほ[うし]|まま|うち)/;
const LEADER = /(?:[はがをにでとのもへやてば]|から|まで|より)$/;
/** After one kanji these are far more often a verb's or an adjective's ending than particles. */
const OKURIGANA =
  /^(?:か[っさしすせれ]|が[っるりれ]|な[るりっ]|や[かしす]|だ[さしすせ]|で[るきた]|と[しす]|も[っるり]|の[ぼる]|に[くゅ]|よ[いく])/;

const is = (script: RegExp, letter: string | undefined): boolean => script.test(letter ?? '');

/** The segmenter reads the がい of 犬がいます as one word. */
function isSubjectMark(text: string, at: number): boolean {
  return text.startsWith('がい', at) && at > 0 && !is(HIRAGANA, text[at - 1]);
}

function startsWord({ text, edges }: Run, { start, end }: Span, stemEnd: number | null): boolean {
  const [before, first] = [text[start - 1], text[start]];
  if (before === undefined) return true;
  if (is(KATAKANA, first)) return !is(KATAKANA, before) || (edges.has(start) && end - start >= 4);
  if (!is(HIRAGANA, first)) {
    const isLone = end - start === 1 && is(KANJI, first);
    return edges.has(start) && !(isLone && /[\p{sc=Han}\d]/u.test(before));
  }
  // Of words in kana, only する and できる are written onto a noun. The kana after one kanji are its ending.
  const isSuru = stemEnd === start && /[さしすせ]/.test(first ?? '');
  if ((isSuru || text.startsWith('でき', start)) && !is(HIRAGANA, before)) {
    return edges.has(start) && !is(HIRAGANA, text[start - 2]) && start >= 2;
  }
  // The ありません of ではありません is the copula's.
  if (first === 'あ' && stemEnd !== null && text.endsWith('では', start)) return false;
  if (end - start === 1) return edges.has(start);
  if (!is(HIRAGANA, before))
    return edges.has(start) && (!is(KANJI, before) || (stemEnd ?? end) - start >= 3);
  if (before === 'を' || isSubjectMark(text, start - 1)) return true;
  return (
    edges.has(start) &&
    ((stemEnd ?? end) - start >= 4 || LEADER.test(text.slice(Math.max(0, start - 2), start)))
  );
}

function endsWord({ text, edges }: Run, { start, end }: Span, stemEnd: number | null): boolean {
  const [last, next] = [text[end - 1], text[end]];
  if (next === undefined) return true;
  const rest = text.slice(end, end + 4);
  if (is(KATAKANA, last)) return !is(KATAKANA, next) || (edges.has(end) && end - start >= 4);
  const isShortKana = end - start <= 3 && ALL_HIRAGANA.test(text.slice(start, end));
  const isFollowed = !is(HIRAGANA, next) || FOLLOWER.test(rest);
  if (stemEnd !== null) {
    // The segmenter cuts endings anywhere, so its edges tell only about what follows them.
    return isShortKana
      ? edges.has(end) && (isFollowed || AFTER_VERB.test(rest))
      : isFollowed || edges.has(end) || end - stemEnd > 2;
  }
  if (!edges.has(end)) return next === 'を';
  if (end - start === 1 && is(KANJI, last)) {
    return !is(KANJI, next) && isFollowed && !(OKURIGANA.test(rest) && !edges.has(end + 1));
  }
  return !isShortKana || end - start === 1 || isFollowed || AFTER_VERB.test(rest);
}

const PARTICLE = /[はがをにでとのもへや]/;
const MOST_KANA_IN_STEM = 3;

function endOfWord({ text, edges }: Run, start: number): number {
  let edge = start + 1;
  if (isSubjectMark(text, start)) return edge;
  while (edge < text.length && !edges.has(edge)) edge++;
  if (edge === start + 1 && is(PARTICLE, text[start])) return edge;
  let kana = start;
  while (kana < edge && !is(HIRAGANA, text[kana])) kana++;
  // 時間がない has a particle, where 泳がない has an ending.
  if (kana === edge && is(PARTICLE, text[edge])) return edge;
  if (kana === edge && /^(?:だ|か[らも]|まで|な[のらどん])/.test(text.slice(edge, edge + 2)))
    return edge;
  const takesOnlySuru = kana === edge && (edge - start > 1 || !is(KANJI, text[start]));
  let end = edge;
  for (let at = kana; at <= kana + MOST_KANA_IN_STEM; at++) {
    for (const ending of endingsAt(text, at)) {
      const isSuru = ending.listed === 'する' && at === kana;
      if (isSuru || (at > start && !takesOnlySuru)) end = Math.max(end, ending.end);
    }
    if (!is(HIRAGANA, text[at]) || (at >= edge && (end > edge || is(PARTICLE, text[at])))) break;
  }
  return end;
}

function lemmasOf(word: string): string[] {
  const lemmas: string[] = [];
  for (let at = word.length - 1; at >= 0; at--) {
    for (const { end, listed } of endingsAt(word, at)) {
      const isWholeVerb = at > 0 || listed.length > 1;
      if (end === word.length && isWholeVerb) lemmas.push(word.slice(0, at) + listed);
    }
  }
  return lemmas.filter((lemma) => lemma !== word);
}

/** Textbooks list 食べます, 静かな and 勉強する. */
function guessesFor(word: string): string[] {
  const [, noun] = /^(\p{sc=Han}{2,}|[ァ-ヺー]{3,})(?:する|します)$/u.exec(word) ?? [];
  if (noun) return [`${noun}する`, noun];
  if (/\p{sc=Han}.*[かやら]な$|^\p{sc=Han}{2}な$/u.test(word)) return [word.slice(0, -1)];
  const [, stem] =
    /^(\p{sc=Han}.*?)(?:ます|ました|ません|かった|[っいし]た|[っいし]て|ん[だで])$/u.exec(word) ??
    [];
  // Where the ending fits several verbs, as った does, only the form itself is looked for.
  const lemmas = stem && !/(?<!か)っ[たて]$|ん[だで]$/.test(word) ? lemmasOf(word) : [];
  return lemmas.filter((lemma) => lemma.length <= (stem?.length ?? 0) + 1);
}

export const inflection: Inflection = {
  lemmasOf,
  guessesFor,
  unspaced: {
    endingsAt,
    isWhole: (run, span, stemEnd) => startsWord(run, span, stemEnd) && endsWord(run, span, stemEnd),
    endOfWord,
  },
};

import { markParts } from '../gate/parts';
import { foldForSearch } from '../text/fold';
import { isFunctionWord } from '../text/function-words';
import { remembering } from '../text/remembering';
import { phraseList } from '../text/word-lists';
import { findRun, readWording } from '../text/wording';
import { isArticle, judgeArticle, splitArticle } from './articles';
import { formsOf, isNote, type Form } from './entry';
import { judgeWording } from './judge-wording';
import type { Answer, Finding } from './judgement';
import { judgeRulesOf } from './rules';

const isRight = ({ reason }: Finding): boolean => reason === null;
const isWrong = ({ reason }: Finding): boolean => reason !== null && reason !== 'different';

function judgeForm(question: Answer, form: Form): Finding {
  const { language, answer } = question;
  const whole = judgeWording({ ...question, expected: form.text });
  const [saved, typed] = [splitArticle(form.text, language), splitArticle(answer, language)];
  if (isRight(whole) || saved.article + typed.article === '') return whole;

  const noun = judgeWording({ ...question, expected: saved.noun, answer: typed.noun });
  if (!isRight(noun)) return isWrong(whole) ? whole : { ...whole, reason: noun.reason };
  const verdict = judgeArticle(typed.article, { ...saved, gender: form.gender }, language);
  if (verdict === 'right') return { reason: null };
  const answerParts = markParts(answer, readWording(answer, language).words.slice(0, 1));
  return { reason: verdict === 'wrong' ? 'article' : 'different', answerParts };
}

/** Right by any form; wrong only if it is a faulty try at one of them. */
function judgeOne(question: Answer, forms: Form[]): Finding {
  const distinct = new Map(forms.map((form) => [`${form.gender} ${form.text}`, form]));
  const findings = [...distinct.values()].map((form) => judgeForm(question, form));
  return findings.find(isRight) ?? findings.find(isWrong) ?? { reason: 'different' };
}

/** The pieces of an answer that is written as a list. */
function piecesOf({ answer, expected, language }: Answer): string[] {
  const or = (judgeRulesOf(language).or ?? '')
    .split(' ')
    .filter((word) => word !== '' && !expected.split(' ').includes(word))
    .map((word) => `|(?<=\\S)\\s+${word.replaceAll('_', ' ')}\\s+`);
  return answer
    .split(new RegExp(`[,;/|，、；／،\\n]${or.join('')}`, 'iu'))
    .map((piece) => piece.trim())
    .filter(Boolean);
}

function judgeList(question: Answer, forms: Form[], pieces: string[]): Finding {
  const { language, expected } = question;
  const others = pieces.filter(
    remembering((answer: string) => !isRight(judgeOne({ ...question, answer }, forms))),
  );
  if (others.length === 0) return { reason: null };
  const stemOf = (text: string): string =>
    foldForSearch(splitArticle(text, language).noun).slice(0, 4);
  const asides = phraseList(judgeRulesOf(language).asides, language);
  const articles = pieces.filter((piece) => isArticle(piece.toLowerCase(), language));
  // "Der Hund, die Hunde" and "sí, claro" give one answer and something more.
  const mayBelong = (piece: string): boolean =>
    isNote(piece, language) ||
    asides.startingAt(readWording(piece, language).words, 0) > 0 ||
    forms.some(({ text }) => stemOf(text) === stemOf(piece));
  const isPhrase = forms.some(({ text }) => /[,，、]/.test(text)) || expected.split(' ').length > 4;
  const hedges = articles.length > 0 && pieces.indexOf(articles[0] ?? '') === 0;
  const isGuessing =
    !isPhrase &&
    (hedges ||
      (![...new Set(others)].every(mayBelong) &&
        (others.length < pieces.length || pieces.length > 2)));
  return { reason: isGuessing ? 'guesses' : 'different' };
}

/** "Perro gato vaca" and "der die das Gabel", but not "un gato negro" or "tengo un gato". */
function isRowOfGuesses({ answer, language }: Answer, { text }: Form): boolean {
  const tokensOf = (phrase: string): string[] => foldForSearch(phrase).split(' ');
  const [tokens, own] = [tokensOf(answer), tokensOf(splitArticle(text, language).noun)];
  if (judgeRulesOf(language).spacesSyllables || !own.every((word) => tokens.includes(word))) {
    return false;
  }
  const articles = tokens.filter((token) => isArticle(token, language));
  const extra = tokens.filter((token) => !isArticle(token, language) && !own.includes(token));
  if (extra.some((token) => isFunctionWord(token, language))) return false;
  if (articles.length === 0) return extra.length > 1;
  const areStacked = tokens.slice(0, 2).every((token) => isArticle(token, language));
  return articles.length > 1 && (extra.length === 0 ? areStacked : articles.length > extra.length);
}

/** Only the article, or another small word of the phrase. A longer piece may mean the same. */
function isSmallPiece({ answer, language }: Answer, forms: Form[]): boolean {
  const { words } = readWording(answer, language);
  const [word, ...more] = words;
  if (!word || more.length > 0) return false;
  const isSmall =
    isArticle(word.lower, language) ||
    (word.letters.length <= 3 &&
      isFunctionWord(word.lower, language) &&
      !phraseList(judgeRulesOf(language).asides, language).startingAt(words, 0));
  const holdsIt = ({ text }: Form): boolean =>
    findRun(readWording(text, language).words, words, 'lower').length > 0;
  return isSmall && forms.some(holdsIt);
}

/** Judges an answer against a saved word, with all that its entry lists and notes. */
export function judgeWord(question: Answer): Finding {
  const { language, expected, note } = question;
  const whole = judgeWording(question);
  if (isRight(whole) || whole.reason === 'empty') return whole;

  const forms = formsOf(expected, language, note);
  const pieces = piecesOf(question);
  const one = judgeOne(question, forms);
  if (isRight(one)) return one;
  if (pieces.length > 1) return judgeList(question, forms, pieces);
  if (isWrong(one)) return one;
  if (forms.some((form) => isRowOfGuesses(question, form))) return { reason: 'guesses' };
  return isSmallPiece(question, forms) ? { reason: 'incomplete' } : { ...one, added: '' };
}

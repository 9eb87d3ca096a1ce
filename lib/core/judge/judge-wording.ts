import { addition } from '../gate/addition';
import type { Fault } from '../gate/fault';
import { readFix, type Fix } from '../gate/fix';
import { mismatch } from '../gate/mismatch';
import { bestOccurrence, findOccurrences, type Occurrence } from '../gate/occurrences';
import { markParts } from '../gate/parts';
import { faultsWithin, missingAccents } from '../gate/spelling';
import { faultsAround } from '../gate/surroundings';
import { differences } from '../text/align';
import { classifyEdit } from '../text/edit-kind';
import {
  findRun,
  isSameWriting,
  lettersOf,
  readWording,
  spell,
  type Word,
  type Wording,
} from '../text/wording';
import {
  breaksContraction,
  isMisspelt,
  lacksSubject,
  offersChoice,
  swapsArticle,
} from './broken-forms';
import { follow } from './follow';
import type { Answer, Finding, Reason } from './judgement';
import { keepsMistake, pastesFix, repunctuates } from './kept-mistake';
import { movesNegation, saysTheOpposite } from './negation';
import { judgeRulesOf } from './rules';
import { strandedShortForm } from './short-forms';

const sameWords = (a: Wording, b: Wording): boolean =>
  spell(a.words, 'bare') === spell(b.words, 'bare');

/** The fix as it would read with the answer's harmless choices made on both of its sides. */
function adapt(fix: Fix, answer: Wording, asked: Answer['asked']): Fix {
  const { language, original, expected, spoken } = fix;
  const wasFixed = original.words.length > 0 ? fix.changed : new Set<Word>();
  const numbers = asked === 'word';
  const adapted = readFix(
    {
      language,
      original: follow(original, answer, { words: new Set(fix.removed), numbers }, language),
      expected: follow(expected, answer, { words: wasFixed, numbers }, language),
    },
    spoken,
  );
  // The choice was the fix itself.
  const isUndone = sameWords(adapted.original, adapted.expected) && !sameWords(original, expected);
  return isUndone ? fix : adapted;
}

/** A capital that is spelling, as on a German noun, counts even when it was not the whole fix. */
function keptCase(fix: Fix, { pairs }: Occurrence, firstWritten: Set<string>): Fault[] {
  if (fix.spoken) return [];
  return pairs.flatMap(({ expected: [wanted], typed: [typed], expectedStart }): Fault[] => {
    if (!wanted || !typed || expectedStart === 0 || typed.lower !== wanted.lower) return [];
    if (!firstWritten.has(typed.exact) || firstWritten.has(wanted.exact)) return [];
    const isSpelling =
      classifyEdit(`a ${typed.exact}`, `a ${wanted.exact}`, fix.language) === 'words';
    return isSpelling ? [{ reason: 'case', inAnswer: [typed], inExpected: [wanted] }] : [];
  });
}

/** Another mark may do as well, and some natives leave out the accent that is missing. */
function mayBeVariant(fix: Fix, answer: Wording, { reason, inAnswer, inExpected }: Fault): boolean {
  if (reason === 'punctuation') return inAnswer.length > 0 && inExpected.length > 0;
  const { optionalMarks, movableMarks, accentStandIn } = judgeRulesOf(fix.language);
  const standsIn = ({ start, end }: Fault['inAnswer'][number]): boolean =>
    accentStandIn?.test(answer.text.slice(start, end + 1)) ?? false;
  if (reason === 'accent' && inAnswer.length > 0 && inAnswer.every(standsIn)) return true;
  const marksOf = ({ words }: Wording): string =>
    words.map(({ lower }) => [...lower.normalize('NFD')].sort().join('')).join(' ');
  if (movableMarks && reason === 'accent' && marksOf(answer) === marksOf(fix.expected)) return true;
  const repeats = answer.words.some(({ lower }) => fix.removed.some((old) => old.lower === lower));
  const isOptional = ({ start, end }: Fault['inExpected'][number]): boolean =>
    new RegExp(`^.?(${optionalMarks?.source})`, 'u').test(
      fix.expected.text
        .slice(start, end + 1)
        .normalize('NFC')
        .trim(),
    );
  return reason === 'accent' && Boolean(optionalMarks) && !repeats && inExpected.every(isOptional);
}

function addsAccent({ spoken }: Fix, { pairs }: Occurrence): boolean {
  const marks = (words: Word[]): number =>
    lettersOf(words).filter(({ lower, bare }) => lower !== bare).length;
  return !spoken && pairs.some(({ typed, expected }) => marks(typed) > marks(expected));
}

/** At most half of the sentence, and not a clause of it that holds the fix. */
function isFragment({ expected, changed }: Fix, { words }: Wording): boolean {
  const fixes = new Set([...changed].map(({ bare }) => bare));
  const holdsFix = words.some(({ bare }) => fixes.has(bare));
  return (
    findRun(expected.words, words, 'bare').length > 0 &&
    2 * words.length <= expected.words.length &&
    (!holdsFix || words.length < 3)
  );
}

/** What is provably wrong with an answer that is not just the expected words. */
function provenFault(fix: Fix, answer: Wording, question: Answer): Reason | null {
  const { asked, eachChangeCounts = false } = question;
  const hadMistake = fix.original.words.length > 0;
  if (hadMistake && (pastesFix(fix, answer) || keepsMistake(fix, answer, eachChangeCounts)))
    return 'mistake-remains';
  if (saysTheOpposite(fix.expected, answer, fix.language)) return 'negated';
  if (breaksContraction(fix, answer)) return 'contraction';
  if (swapsArticle(fix, answer)) return 'article';
  if (!fix.spoken && isMisspelt(fix, answer)) return 'spelling';
  if (asked === 'word') return null;
  if (offersChoice(fix, answer)) return 'guesses';
  return lacksSubject(fix, answer) || isFragment(fix, answer) ? 'incomplete' : null;
}

/** A letter that is missing has no place to mark, so its word is marked instead. */
function placesIn(fix: Fix, answer: Wording): Fault['inAnswer'] {
  const { inAnswer } = mismatch(fix, answer);
  return inAnswer.length > 0
    ? inAnswer
    : differences(answer.words, fix.expected.words, 'bare').flatMap(({ before }) => before);
}

/** Judges an answer against one expected text, taken as it is written. */
export function judgeWording(question: Answer): Finding {
  const { language, asked, original = '', expected, spoken = false } = question;
  const written = readFix({ language, original, expected }, spoken);
  const answer = readWording(question.answer, language);
  if (question.answer.trim() !== '' && isSameWriting(answer, written.expected)) {
    return { reason: null };
  }
  if (answer.words.length === 0) return { reason: 'empty' };

  const isUnchanged = sameWords(answer, written.original) && !sameWords(answer, written.expected);
  const fix = isUnchanged ? written : adapt(written, answer, asked);
  const miss = (reason: Reason, inAnswer = placesIn(fix, answer)): Finding => ({
    reason,
    answerParts: markParts(question.answer, inAnswer),
    expectedParts: markParts(expected, mismatch(written, answer).inExpected),
  });
  const stranded = asked === 'sentence' && !strandedShortForm(written.expected, language);
  const closing = stranded && strandedShortForm(answer, language);
  if (closing) return miss('contraction', [closing]);

  const firstWritten = new Set(fix.original.words.map(({ exact }) => exact));
  const best = bestOccurrence(
    findOccurrences(fix, answer).filter(({ skipped }) => skipped === 0),
    (each) => [...faultsWithin(fix, answer, each), ...keptCase(fix, each, firstWritten)],
  );
  const [fault] = best?.faults ?? [];
  if (best && fault) {
    const isProven = best.faults.some((each) => !mayBeVariant(fix, answer, each));
    const inAnswer = best.faults.flatMap((each) => each.inAnswer);
    const found = miss(isProven ? fault.reason : 'different', inAnswer);
    const inExpected = best.faults.flatMap((each) => each.inExpected);
    return fix.expected.text === expected
      ? { ...found, expectedParts: markParts(expected, inExpected) }
      : found;
  }

  const occurrence = best?.occurrence;
  if (occurrence && occurrence.end - occurrence.start === answer.words.length) {
    const unaccented = missingAccents(fix, occurrence);
    const { tellingAccents } = judgeRulesOf(language);
    const isDoubtful =
      addsAccent(fix, occurrence) ||
      unaccented.some((word) => tellingAccents?.test(word.normalize('NFC').toLowerCase())) ||
      (!spoken && movesNegation(fix.expected, answer, language));
    return { ...(isDoubtful ? miss('different') : { reason: null }), missingAccents: unaccented };
  }
  const reason = isUnchanged ? 'mistake-remains' : provenFault(fix, answer, question);
  if (reason === 'mistake-remains' && repunctuates(fix, answer)) return miss('different');
  if (reason) return miss(reason);
  const isWhole = occurrence && faultsAround(fix, answer)(occurrence).length === 0;
  return { ...miss('different'), added: isWhole ? addition(answer, occurrence, language) : '' };
}

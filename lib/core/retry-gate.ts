import { addition } from './gate/addition';
import type { Fault } from './gate/fault';
import { readFix, type Fix } from './gate/fix';
import { isNearCopy, isSlip, mismatch } from './gate/mismatch';
import { bestOccurrence, findOccurrences } from './gate/occurrences';
import { markParts, type MarkedPart } from './gate/parts';
import { faultsWithin, missingAccents } from './gate/spelling';
import { faultsAround } from './gate/surroundings';
import { judgeAnswer } from './judge';
import { differences } from './text/align';
import { isSameWriting, readWording, type Word, type Wording } from './text/wording';

export interface Retry {
  /** A language code or a full tag, such as `es-MX`. */
  language: string;
  /** What the learner first wrote. */
  original: string;
  /** The same words, corrected. */
  expected: string;
  answer: string;
  /** The answer is a transcript, so its accents, case and punctuation are not the learner's. */
  spoken?: boolean;
}

export interface RetryJudgement {
  passed: boolean;
  /** False when the answer may be another correct wording, which only the tutor can judge. */
  nearCopy: boolean;
  reason: 'fixed' | 'empty' | Fault['reason'];
  /** On a pass, the words whose accents were missing, as they should be written. */
  missingAccents: string[];
  /** On a pass, what the learner wrote beyond the expected phrase. */
  added: string;
  /** The answer and the expected phrase, whole, with the place of a miss marked. */
  answerParts: MarkedPart[];
  expectedParts: MarkedPart[];
}

/**
 * Whether a second try contains the correction. It is kept for programs that call it: Aparte itself
 * asks `judgeAnswer`, which also weighs the words around the correction.
 */
export function judgeRetry(retry: Retry): RetryJudgement {
  const fix = readFix(retry, retry.spoken ?? false);
  const answer = readWording(retry.answer, retry.language);
  const found = findFix(retry, fix, answer);
  if (found.passed) return found;
  const { verdict, missingAccents } = judgeAnswer({ ...retry, asked: 'sentence' });
  if (verdict === 'right') return { ...passOf(retry), missingAccents };
  const mayBeRight =
    verdict === 'unsure' &&
    ['different', 'mistake-remains'].includes(found.reason) &&
    !isOneSlip(fix, answer);
  return mayBeRight ? { ...found, nearCopy: false } : found;
}

/** Another ending or a doubled letter is often another word, or another country's spelling. */
function isInnerSlip(typed: Word, wanted: Word): boolean {
  const undoubled = ({ bare }: Word): string => bare.replace(/(.)\1/g, '$1');
  const endsAlike = typed.bare.slice(-2) === wanted.bare.slice(-2);
  return isSlip(typed, wanted) && endsAlike && undoubled(typed) !== undoubled(wanted);
}

function isOneSlip({ expected, optionalStart }: Fix, answer: Wording): boolean {
  return [0, optionalStart].some((start) => {
    const changes = differences(answer.words, expected.words.slice(start), 'bare');
    const [typed, wanted, ...more] = changes.flatMap(({ before, after }) => [...before, ...after]);
    return (
      changes.length === 1 && typed && wanted && more.length === 0 && isInnerSlip(typed, wanted)
    );
  });
}

function passOf({ answer, expected }: Retry): RetryJudgement {
  return {
    passed: true,
    nearCopy: true,
    reason: 'fixed',
    missingAccents: [],
    added: '',
    answerParts: markParts(answer, []),
    expectedParts: markParts(expected, []),
  };
}

function findFix(retry: Retry, fix: Fix, answer: Wording): RetryJudgement {
  const pass = passOf(retry);
  if (retry.answer.trim() !== '' && isSameWriting(answer, fix.expected)) return pass;
  if (answer.words.length === 0) return { ...pass, passed: false, reason: 'empty' };

  const around = faultsAround(fix, answer);
  const best = bestOccurrence(findOccurrences(fix, answer), (occurrence) => [
    ...faultsWithin(fix, answer, occurrence),
    ...around(occurrence),
  ]);
  if (!best) {
    const fault = mismatch(fix, answer);
    return { ...miss(fix, retry.answer, [fault]), nearCopy: isNearCopy(fix, answer, fault) };
  }
  if (best.faults.length > 0) return miss(fix, retry.answer, best.faults);
  return {
    ...pass,
    missingAccents: missingAccents(fix, best.occurrence),
    added: addition(answer, best.occurrence, retry.language),
  };
}

function miss(fix: Fix, answer: string, faults: Fault[]): RetryJudgement {
  const inAnswer = faults.flatMap((fault) => fault.inAnswer);
  const inExpected = faults.flatMap((fault) => fault.inExpected);
  return {
    passed: false,
    nearCopy: true,
    reason: faults[0]?.reason ?? 'different',
    missingAccents: [],
    added: '',
    answerParts: markParts(answer, inAnswer),
    expectedParts: markParts(fix.expected.text, inExpected),
  };
}

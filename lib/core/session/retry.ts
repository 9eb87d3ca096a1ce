import type { PendingRetry } from '../conversation';
import { applyFixes, type Fix, type ProposedCorrection } from '../correction';
import type { LearnerMessage } from '../message';
import { classifyEdit } from '../text/edit-kind';
import { splitSentences } from '../text/segment';
import { placedMarks } from './messages';

/** Style, sound, capitals and punctuation are noted, but never stop the scene. */
export function deservesRetry(
  { type, original, corrected }: Pick<ProposedCorrection, 'type' | 'original' | 'corrected'>,
  language: string,
): boolean {
  return (
    (type === 'grammar' || type === 'vocabulary') &&
    ['words', 'accents'].includes(classifyEdit(original, corrected, language))
  );
}

/** The stretch of whole sentences that holds every one of the fixes. */
export function sentencesAround(
  text: string,
  fixes: readonly Fix[],
  language: string,
): { start: number; text: string } {
  const first = Math.min(...fixes.map(({ start }) => start));
  const last = Math.max(...fixes.map(({ start, original }) => start + original.length));
  const sentences = splitSentences(text, language);
  const start = sentences.findLast((sentence) => sentence.start <= first)?.start ?? 0;
  const closing = sentences.find((sentence) => sentence.start + sentence.text.length >= last);
  return { start, text: text.slice(start, closing && closing.start + closing.text.length) };
}

export type RetryTarget = Pick<PendingRetry, 'original' | 'expected' | 'correctionIds'>;

/** What there is to retype, given the corrections that still apply; null if nothing. */
export function retryTarget(
  message: LearnerMessage,
  correctionIds: readonly string[],
  language: string,
): RetryTarget | null {
  const fixes = placedMarks(message).filter(({ id }) => correctionIds.includes(id));
  if (fixes.length === 0) return null;
  const { start, text: original } = sentencesAround(message.text, fixes, language);
  const expected = applyFixes(
    original,
    fixes.map((fix) => ({ ...fix, start: fix.start - start })),
  );
  if (!/[\p{L}\p{N}]/u.test(expected)) return null;
  return { original, expected, correctionIds: fixes.map(({ id }) => id) };
}

/**
 * The expected sentences with the bubble's other fixes made as well, singly and all together.
 * Those do not block, being style or withdrawn, but a learner who copies them has not missed.
 */
export function alsoExpected(
  message: LearnerMessage,
  { original, correctionIds }: RetryTarget,
  language: string,
): string[] {
  const required = placedMarks(message).filter(({ id }) => correctionIds.includes(id));
  if (required.length === 0) return [];
  const { start } = sentencesAround(message.text, required, language);
  const within = message.marks.flatMap((mark) => {
    const at = mark.start === null ? -1 : mark.start - start;
    return at >= 0 && at + mark.original.length <= original.length ? [{ ...mark, start: at }] : [];
  });
  const needed = within.filter(({ id }) => correctionIds.includes(id));
  const optional = within.filter(({ id }) => !correctionIds.includes(id));
  const choices = [...optional.map((fix) => [fix]), ...(optional.length > 1 ? [optional] : [])];
  return choices.map((chosen) => applyFixes(original, [...needed, ...chosen]));
}

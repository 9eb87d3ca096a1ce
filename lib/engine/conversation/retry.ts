import {
  refOf,
  type Conversation,
  type ConversationRef,
  type PendingRetry,
} from '@/lib/core/conversation';
import { asideMessage, type LearnerMessage, type Message } from '@/lib/core/message';
import { judgeRetry, type RetryJudgement } from '@/lib/core/retry-gate';
import { MISSES_BEFORE_STRONG_HINT, quote, strongHint } from '@/lib/core/session/hints';
import { findLearnerMessage, withMessages } from '@/lib/core/session/messages';
import { alsoExpected } from '@/lib/core/session/retry';
import { foldForSearch } from '@/lib/core/text/fold';
import { splitWords } from '@/lib/core/text/segment';
import { enqueue } from '../jobs/enqueue';
import type { Ports } from '../ports';
import { changeConversation, stamp, type Scene } from './change';
import { moveToPhase } from './phases';

/** Ends the retry and lets the held reply through, with no model call. */
export function endRetry(
  { ports, transaction, conversation }: Scene,
  { heldReply, heldPhase, heldScript }: PendingRetry,
  ...asides: Message[]
): Promise<Conversation> {
  const reply = { ...heldReply, at: ports.now().toISOString() };
  const released = withMessages(conversation, ...asides, reply);
  const ended = { ...released, pending: null, pendingRetry: null, script: heldScript };
  return moveToPhase(ports, transaction, ended, heldPhase);
}

/** Counts a miss: the third brings a stronger hint, and the fourth lets the scene go on. */
export async function countMiss(scene: Scene, retry: PendingRetry): Promise<Conversation> {
  const { ports, profile, conversation } = scene;
  const attempts = retry.attempts + 1;
  if (attempts > MISSES_BEFORE_STRONG_HINT) {
    const text = `Let’s move on and leave this one for review. It was ${quote(retry.expected)}`;
    return endRetry(scene, retry, asideMessage(stamp(ports), 'notice', text));
  }
  const missed = { ...conversation, pending: null, pendingRetry: { ...retry, attempts } };
  return attempts < MISSES_BEFORE_STRONG_HINT
    ? missed
    : withMessages(missed, asideMessage(stamp(ports), 'hint', strongHint(retry, profile.language)));
}

/** Retyping the rest of the corrected message, with or without its fixes, says nothing new. */
function saysSomethingNew(added: string, corrected: LearnerMessage, language: string): boolean {
  const wordsOf = (text: string): string[] =>
    splitWords(foldForSearch(text), language).map((word) => word.text);
  const known = [corrected.text, ...corrected.marks.map((mark) => mark.corrected)].flatMap(wordsOf);
  return wordsOf(added).some((word) => !known.includes(word));
}

function judge(
  retry: PendingRetry,
  corrected: LearnerMessage,
  { text: answer, spoken }: LearnerMessage,
  language: string,
): RetryJudgement {
  const against = (expected: string): RetryJudgement =>
    judgeRetry({ language, original: retry.original, expected, answer, spoken });
  const plain = against(retry.expected);
  if (plain.passed) return plain;
  return (
    alsoExpected(corrected, retry, language)
      .map(against)
      .find(({ passed }) => passed) ?? plain
  );
}

/** Judges a message sent while a retry is open. Only a different wording reaches the tutor. */
export async function takeRetry(
  scene: Scene,
  retry: PendingRetry,
  sent: LearnerMessage,
): Promise<Conversation> {
  const { ports, transaction, profile } = scene;
  const { language } = profile;
  const corrected = findLearnerMessage(scene.conversation, retry.messageId) ?? sent;
  const verdict = judge(retry, corrected, sent, language);
  const passed = verdict.passed || (verdict.nearCopy ? false : null);
  const conversation = withMessages(scene.conversation, { ...sent, type: 'retry', passed });
  if (passed === false) return countMiss({ ...scene, conversation }, retry);

  if (passed && !saysSomethingNew(verdict.added, corrected, language)) {
    const note = `Mind the accent in ${verdict.missingAccents.map(quote).join(', ')}.`;
    const asides =
      verdict.missingAccents.length > 0 ? [asideMessage(stamp(ports), 'feedback', note)] : [];
    return endRetry({ ...scene, conversation }, retry, ...asides);
  }
  await enqueue(ports, transaction, { kind: 'answer', ...refOf(conversation) });
  return {
    ...conversation,
    // The held reply knew nothing of what was added, so a new one takes its place.
    pendingRetry: passed ? null : retry,
    pending: { step: passed ? 'reply' : 'rewording', messageId: sent.id, failure: null },
  };
}

export function skipRetry(ports: Ports, ref: ConversationRef): Promise<void> {
  return changeConversation(ports, ref, (scene) => {
    const { pendingRetry } = scene.conversation;
    return pendingRetry && endRetry(scene, pendingRetry);
  });
}

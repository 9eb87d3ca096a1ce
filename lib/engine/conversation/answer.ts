import type { Conversation, ConversationRef, PendingTurn } from '@/lib/core/conversation';
import { AparteError, toFailure, type Failure } from '@/lib/core/errors';
import { asideMessage, type LearnerMessage } from '@/lib/core/message';
import type { RewordingVerdict } from '@/lib/core/ports/tutor';
import { withUsage } from '@/lib/core/session/cost';
import { findLearnerMessage, withMessageChanged, withMessages } from '@/lib/core/session/messages';
import { conversationDocument } from '@/lib/storage/documents';
import type { Ports } from '../ports';
import { changeConversation, stamp, type Scene } from './change';
import { commitOpening, commitTurn } from './commit-turn';
import { loadLesson } from './lesson';
import { countMiss, endRetry } from './retry';

type Commit = (scene: Scene) => Conversation | Promise<Conversation>;

function commitRewording(
  scene: Scene,
  message: LearnerMessage,
  judged: RewordingVerdict,
): ReturnType<Commit> {
  const { verdict, remark, usage } = judged;
  const retry = scene.conversation.pendingRetry;
  let conversation: Conversation = withMessageChanged(
    { ...withUsage(scene.conversation, usage), pending: null },
    verdict === 'question'
      ? { ...message, type: 'question' }
      : { ...message, passed: verdict === 'accepted' },
  );
  if (remark?.trim() && verdict !== 'accepted') {
    const type = verdict === 'question' ? 'explanation' : 'feedback';
    conversation = withMessages(
      conversation,
      asideMessage(stamp(scene.ports), type, remark.trim()),
    );
  }
  if (!retry || verdict === 'question') return conversation;
  return (verdict === 'accepted' ? endRetry : countMiss)({ ...scene, conversation }, retry);
}

/** Asks the tutor, outside any transaction, and returns how to store what it said. */
async function consultTutor(
  ports: Ports,
  conversation: Conversation,
  pending: PendingTurn,
): Promise<Commit> {
  const { lesson, tutor } = await loadLesson(ports, conversation);
  const onReply = (text: string): void =>
    ports.announce({ event: 'reply.progress', conversationId: conversation.id, text });
  const message = findLearnerMessage(conversation, pending.messageId);
  if (!message) {
    const turn = await tutor.open(lesson, onReply);
    return (scene) => commitOpening(scene, turn);
  }
  if (pending.step === 'rewording' && conversation.pendingRetry) {
    const judged = await tutor.judgeRewording(lesson, conversation.pendingRetry, message.text);
    return (scene) => commitRewording(scene, message, judged);
  }
  const turn = await tutor.respond(lesson, message, onReply);
  return (scene) => commitTurn(scene, message, turn);
}

/** Gives the answer that a conversation is waiting for. Run twice, it still answers once. */
export async function answerTurn(ports: Ports, ref: ConversationRef): Promise<void> {
  const conversation = await ports.store.get(conversationDocument(ref));
  const asked = conversation?.pending;
  if (!conversation || !asked || asked.failure) return;

  const ifStillAwaited = (commit: Commit): Promise<void> =>
    changeConversation(ports, ref, (scene) => {
      const { pending } = scene.conversation;
      const awaited = pending?.step === asked.step && pending.messageId === asked.messageId;
      return awaited ? commit(scene) : null;
    }).catch((error) => {
      if (!(error instanceof AparteError && error.code === 'not_found')) throw error;
    });

  try {
    await ifStillAwaited(await consultTutor(ports, conversation, asked));
  } catch (error) {
    const pending = { ...asked, failure: toFailure(error) };
    await ifStillAwaited((scene) => ({ ...scene.conversation, pending }));
  }
}

/** Stops waiting for an answer, and offers "Try again". */
export function failTurn(ports: Ports, ref: ConversationRef, failure: Failure): Promise<void> {
  return changeConversation(ports, ref, ({ conversation }) => {
    const { pending } = conversation;
    return pending && !pending.failure
      ? { ...conversation, pending: { ...pending, failure } }
      : null;
  });
}

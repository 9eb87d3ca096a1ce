import { refOf, type Conversation, type ConversationRef } from '@/lib/core/conversation';
import { withMessages } from '@/lib/core/conversation/messages';
import { canMove } from '@/lib/core/conversation/phases';
import type { Phase } from '@/lib/core/decision';
import { AparteError } from '@/lib/core/errors';
import { coded } from '@/lib/i18n/english';
import type { Transaction } from '@/lib/storage/store';
import { enqueue } from '../jobs/enqueue';
import type { Ports } from '../ports';
import { buildQuiz } from '../quiz/build-quiz';
import { changeConversation } from './change';

/** Typed or spoken, a turn needs a scene that is under way. */
export function assertTakesTurns({ phase }: Conversation): void {
  if (phase !== 'roleplay') {
    throw new AparteError('busy', coded('errors.sceneEnded'));
  }
}

/** The conversation in its new phase, for the caller to save. */
export async function moveToPhase(
  ports: Ports,
  transaction: Transaction,
  conversation: Conversation,
  phase: Phase,
): Promise<Conversation> {
  if (phase === conversation.phase) return conversation;
  if (!canMove(conversation.phase, phase)) {
    throw new AparteError('bad_request', coded('errors.wrongPhase'));
  }
  if (phase === 'roleplay') return { ...conversation, phase, quiz: null, continued: true };
  const quiz = phase === 'quiz' ? await buildQuiz(ports, transaction, conversation) : null;
  if (quiz) return { ...conversation, phase, quiz };
  await enqueue(ports, transaction, { kind: 'remember-conversation', ...refOf(conversation) });
  return { ...conversation, phase: 'completed' };
}

/** Goes straight to the summary. An answer that is still on its way will be dropped. */
export function finishConversation(ports: Ports, ref: ConversationRef): Promise<void> {
  return changeConversation(ports, ref, ({ transaction, conversation }) => {
    const { pendingRetry } = conversation;
    // The held line is kept, so that there is something to answer if the scene is taken up again.
    const released = pendingRetry
      ? { ...withMessages(conversation, pendingRetry.heldReply), script: pendingRetry.heldScript }
      : conversation;
    return moveToPhase(
      ports,
      transaction,
      { ...released, pending: null, pendingRetry: null },
      'completed',
    );
  });
}

/** Takes up a finished conversation again, with the answer that the tutor still owed, if any. */
export function continueConversation(ports: Ports, ref: ConversationRef): Promise<void> {
  return changeConversation(ports, ref, async ({ transaction, conversation }) => {
    if (conversation.phase === 'roleplay') return null;
    const reopened = await moveToPhase(ports, transaction, conversation, 'roleplay');
    const last = reopened.messages.at(-1);
    if (last && last.role !== 'learner') return reopened;
    await enqueue(ports, transaction, { kind: 'answer', ...ref });
    const step = last ? 'reply' : 'opening';
    return { ...reopened, pending: { step, messageId: last?.id ?? null, failure: null } };
  });
}

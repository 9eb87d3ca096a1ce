import type { ConversationRef } from '@/lib/core/conversation';
import { AparteError } from '@/lib/core/errors';
import type { QuizItem } from '@/lib/core/quiz/quiz';
import type { Attempt, Outcome } from '@/lib/core/review/card';
import { judgeAttempt } from '@/lib/core/review/judge';
import { readAskedItems } from '@/lib/storage/exercises';
import { moveToPhase } from '../conversation/phases';
import { saveConversation } from '../conversation/save';
import { requireConversation } from '../lookup';
import type { Memory } from '../memory/memory';
import { changeMemory } from '../memory/open-memory';
import type { Ports } from '../ports';
import { recordReview } from '../review/record-review';

type ItemRef = ConversationRef & { index: number };

/** The item, and a way to store a change to it. */
async function openItem(
  ports: Ports,
  { transaction }: Memory,
  ref: ItemRef,
): Promise<[QuizItem, (change: Partial<QuizItem>) => Promise<void>]> {
  const conversation = await requireConversation(transaction, ref);
  const { quiz, phase } = conversation;
  if (!quiz || phase !== 'quiz') throw new AparteError('bad_request', 'This quiz is already over.');
  const asked = await readAskedItems(transaction, ref.profileId, quiz);
  const item = asked.find(({ index }) => index === ref.index);
  if (!item) throw new AparteError('not_found', 'That question is no longer part of the quiz.');
  const save = (change: Partial<QuizItem>): Promise<void> => {
    const items = quiz.items.map((old, index) =>
      index === ref.index ? { ...old, ...change } : old,
    );
    return saveConversation(ports, transaction, { ...conversation, quiz: { items } });
  };
  return [item, save];
}

export function answerQuizItem(
  ports: Ports,
  input: ItemRef & { attempt: Attempt },
): Promise<{ outcome: Outcome }> {
  return changeMemory(ports, input.profileId, async (memory) => {
    const { attempt } = input;
    const [item, save] = await openItem(ports, memory, input);
    // The first answer stands, unless the learner overrules a miss.
    const overruled = item.outcome === 'wrong' && attempt.kind === 'claim';
    if (item.outcome !== null && item.outcome !== 'skipped' && !overruled)
      return { outcome: item.outcome };

    const outcome = judgeAttempt(item.exercise, attempt, memory.profile.language);
    await save({ outcome, answer: attempt.kind === 'answer' ? attempt.text : item.answer });
    if (item.card && item.countsAsReview) {
      await recordReview(memory, item.card, {
        at: memory.at,
        day: memory.today,
        outcome,
        usedIn: null,
      });
    }
    return { outcome };
  });
}

export function skipQuizItem(ports: Ports, input: ItemRef): Promise<void> {
  return changeMemory(ports, input.profileId, async (memory) => {
    const [item, save] = await openItem(ports, memory, input);
    if (item.outcome === null) await save({ outcome: 'skipped' });
  });
}

export function finishQuiz(ports: Ports, ref: ConversationRef): Promise<void> {
  return ports.store.transact(async (transaction) => {
    const conversation = await requireConversation(transaction, ref);
    if (conversation.phase !== 'quiz') return;
    await saveConversation(
      ports,
      transaction,
      await moveToPhase(ports, transaction, conversation, 'completed'),
    );
  });
}

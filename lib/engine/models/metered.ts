import type { ConversationRef } from '@/lib/core/conversation';
import { withUsage } from '@/lib/core/conversation/cost';
import { addUsage, NO_USAGE } from '@/lib/core/usage';
import { changeConversation } from '../conversation/change';
import type { Ports } from '../ports';
import { withCalling } from './calling';

/**
 * Runs work that asks a model, and adds to the conversation's cost whatever came to nothing: each
 * stopped or failed attempt, and every answer if the work fails. The caller adds what it has used.
 */
export async function metered<Result>(
  ports: Ports,
  ref: ConversationRef | null,
  work: (ports: Ports) => Promise<Result>,
): Promise<Result> {
  const spent = { answered: NO_USAGE, wasted: NO_USAGE };
  try {
    return await work(
      withCalling(ports, {
        signal: ports.signal ?? new AbortController().signal,
        onUsage: (usage, outcome) => (spent[outcome] = addUsage(spent[outcome], usage)),
      }),
    );
  } catch (error) {
    spent.wasted = addUsage(spent.wasted, spent.answered);
    throw error;
  } finally {
    if (ref && spent.wasted.inputTokens > 0) {
      await changeConversation(ports, ref, ({ conversation }) =>
        withUsage(conversation, spent.wasted),
      )
        // The conversation may be gone, and the work's own outcome matters more.
        .catch(() => undefined);
    }
  }
}

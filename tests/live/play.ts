import type { Conversation, ConversationRef } from '@/lib/core/conversation';
import type { Failure } from '@/lib/core/errors';
import type { NodeEngine } from '../support/node-engine';

/** Plays the learner's part, retyping each fix, and prints the dialogue as it goes. */
export function createPlayer(engine: NodeEngine) {
  const printed = new Set<string>();
  const failures: Failure[] = [];

  function print(conversation: Conversation) {
    for (const message of conversation.messages.filter(({ id }) => !printed.has(id))) {
      printed.add(message.id);
      const speaker = { tutor: conversation.personaName, learner: 'You', aside: '  Aside' };
      console.log(`${speaker[message.role]}: ${message.text}`);
      for (const { original, corrected, hint } of message.role === 'learner' ? message.marks : []) {
        console.log(`  Fix: ${original} → ${corrected} (${hint})`);
      }
    }
    const failure = conversation.pending?.failure;
    if (failure) {
      failures.push(failure);
      console.log(`  Failed: ${failure.message}`);
    }
    return conversation;
  }

  return {
    failures,
    async hearOpening(ref: ConversationRef) {
      await engine.settle();
      const { title } = (await engine.read(ref)).scenario;
      console.log(`\n## ${title}\n`);
      return print(await engine.read(ref));
    },
    async say(ref: ConversationRef, text: string) {
      const turnsBefore = engine.turns.length;
      const conversation = print(await engine.say(ref, text));
      for (const { outcome, objections = [] } of engine.turns.slice(turnsBefore)) {
        console.log(`  [${outcome}] ${objections.join(' | ')}`.trimEnd());
      }
      const retry = conversation.pendingRetry;
      return retry ? print(await engine.say(ref, retry.expected)) : conversation;
    },
  };
}

export type Player = ReturnType<typeof createPlayer>;

import type { Conversation } from '../conversation';
import { addUsage, type Usage } from '../usage';

export function withUsage(conversation: Conversation, usage: Usage): Conversation {
  return { ...conversation, usage: addUsage(conversation.usage, usage) };
}

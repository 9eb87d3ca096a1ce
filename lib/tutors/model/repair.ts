import repairText from '@/lib/content/prompts/repair.md?raw';
import type { ChatMessage } from '@/lib/core/ports/chat-model';
import { bulleted } from '@/lib/core/prompt/system-prompt';
import { fillTemplate } from '@/lib/core/text/template';

/**
 * The same prompt again, with what was wrong. The failed answer is left out, because a small
 * model that is shown it writes it again, word for word.
 */
export function askToRepair(
  messages: readonly ChatMessage[],
  problems: readonly string[],
): ChatMessage[] {
  const note = fillTemplate(repairText, { problems: bulleted(problems.slice(0, 6)) });
  return messages.map((message) =>
    message === messages.at(-1) ? { ...message, content: `${note}\n${message.content}` } : message,
  );
}

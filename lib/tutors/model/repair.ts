import repairText from '@/lib/content/prompts/repair.md?raw';
import type { ChatMessage } from '@/lib/core/ports/chat-model';
import { bulleted } from '@/lib/core/prompt/system-prompt';
import { withoutReasoning } from '@/lib/core/reply/find-json';
import { fillTemplate } from '@/lib/core/text/template';

/** Keeps a runaway answer from pushing the rules out of a small context. */
const LONGEST_ECHO = 1200;

/** The same prompt again, followed by the failed answer and what was wrong with it. */
export function askToRepair(
  messages: readonly ChatMessage[],
  failedAnswer: string,
  problems: readonly string[],
): ChatMessage[] {
  const echo = withoutReasoning(failedAnswer).trim().slice(0, LONGEST_ECHO);
  return [
    ...messages,
    { role: 'assistant', content: echo || '(nothing)' },
    {
      role: 'user',
      content: fillTemplate(repairText, { problems: bulleted(problems.slice(0, 6)) }),
    },
  ];
}

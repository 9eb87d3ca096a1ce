import type { Conversation } from '../conversation';
import { clipEnd } from './clip';
import type { ConversationSummary } from './records';

/** Needs no model. It keeps the opening line, which is what a tutor would otherwise repeat. */
export function summarise(
  conversation: Conversation,
  at: string,
  day: string,
): ConversationSummary | null {
  const { id, scenario, messages, goalsMet, level, tutor } = conversation;
  const turns = messages.filter(({ type }) => type === 'answer').length;
  if (turns === 0) return null;
  const met = scenario.goals.filter((goal) => goalsMet.includes(goal.id)).length;
  const opening = messages.find(({ type }) => type === 'opening');
  const goals = scenario.goals.length > 0 ? `: ${met} of ${scenario.goals.length} goals met` : '';
  const began = opening ? ` It began “${clipEnd(opening.text, 70)}”` : '';
  return {
    id,
    at,
    updatedAt: at,
    day,
    scenarioId: scenario.id,
    text: `${clipEnd(scenario.title, 60)}${goals}.${began}`,
    edited: false,
    level,
    checkedBy: tutor === 'model' ? 'model' : 'rules',
    turns,
    goalsMet: met,
    goals: scenario.goals.length,
  };
}

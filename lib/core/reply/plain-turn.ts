import type { TutorTurn } from '../ports/tutor';

/** A turn that only speaks: it corrects nothing, and the scene goes on. */
export function plainTurn(reply: string): Omit<TutorTurn, 'outcome' | 'usage' | 'script'> {
  return {
    reply,
    isQuestion: false,
    corrections: [],
    shouldRetry: false,
    feedback: null,
    goalsMet: [],
    conceptsUsedCorrectly: [],
    nextPhase: 'roleplay',
    tools: [],
  };
}

import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-last-train',
  title: 'The last train',
  blurb: 'It is cancelled, and you must be there by nine.',
  level: 'B1',
  subject: 'Travel',
  topic: 'Delays and alternatives',
  objective: 'Explain a need, compare options and ask for what you are owed.',
  setting:
    'It is late and the last train has been cancelled. You must be in a city three hours away by nine tomorrow. One ticket window is still open.',
  personaId: 'brisk-professional',
  role: 'railway clerk about to close',
  playsSelf: false,
  goals: [
    { id: 'explain', text: 'Explain why you cannot wait' },
    { id: 'compare', text: 'Compare two ways to go' },
    { id: 'refund', text: 'Ask for your money back' },
    { id: 'confirm', text: 'Confirm the new plan' },
  ],
  rules: [
    'Offer a night bus with two changes, or a dawn train that arrives at ten to nine.',
    'When the learner chooses, reveal one drawback and let them reconsider.',
    'Offer a voucher first, and a refund only if they insist.',
  ],
  ending: 'The learner repeats the times and places of the new route, and you print the ticket.',
  concepts: ['comparisons', 'future-conditional', 'por-para', 'questions'],
};

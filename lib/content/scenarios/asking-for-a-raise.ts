import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'asking-for-a-raise',
  title: 'Asking for a raise',
  blurb: 'Your manager agrees you deserve it. That is not a yes.',
  level: 'B2',
  subject: 'Work',
  topic: 'Pay and responsibility',
  objective: 'Make a case with evidence and negotiate a firm commitment.',
  setting:
    'You have done a departed colleague’s work as well as your own for six months. You have fifteen minutes with your manager.',
  personaId: 'brisk-professional',
  role: 'manager with a tight budget',
  playsSelf: false,
  goals: [
    { id: 'evidence', text: 'Show what you have achieved' },
    { id: 'figure', text: 'Name your figure' },
    { id: 'counter', text: 'Answer the budget objection' },
    { id: 'date', text: 'Get a commitment with a date' },
  ],
  rules: [
    'Praise freely, but say that budgets are frozen.',
    'Offer a grander title in place of money.',
    'Concrete results can win half the sum now and a review later. Stay vague on dates until pressed.',
  ],
  ending:
    'You sum up what has been agreed and promise it in writing, or the learner says what they will do instead.',
  concepts: ['past-tenses', 'future-conditional', 'register', 'subjunctive'],
};

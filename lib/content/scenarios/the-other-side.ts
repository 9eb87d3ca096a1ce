import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-other-side',
  title: 'The other side',
  blurb: 'Defend a belief, then make the best case against it.',
  level: 'C2',
  subject: 'Ideas',
  topic: 'Conviction and doubt',
  objective: 'Define, qualify and argue both sides with equal skill.',
  setting:
    'You are the guest at a philosophy evening with one rule: bring something you believe, and be ready to change chairs.',
  personaId: 'sharp-debater',
  role: 'philosopher hosting the evening',
  playsSelf: true,
  goals: [
    { id: 'thesis', text: 'State and delimit your belief' },
    { id: 'distinguish', text: 'Answer with a fine distinction' },
    { id: 'reverse', text: 'Argue the opposite convincingly' },
    { id: 'weigh', text: 'Say what survived' },
  ],
  rules: [
    'Test the belief with a thought experiment built from the learner’s own words.',
    'Halfway, swap sides and defend their view better than they did.',
    'Refuse straw men, and pounce on any word used in two senses.',
  ],
  ending: 'The learner restates the belief as it now stands, and you name their best argument.',
  concepts: ['subjunctive', 'word-choice', 'word-order', 'future-conditional'],
};

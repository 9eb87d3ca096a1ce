import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'weekend-plans',
  title: 'Weekend plans',
  blurb: 'Agree on what to do, when and where.',
  level: 'A2',
  subject: 'Leisure',
  topic: 'Making plans',
  objective: 'Suggest a plan, turn down an idea and settle the details.',
  setting:
    'It is Thursday, and a friend calls to see whether you want to do something at the weekend.',
  personaId: 'curious-friend',
  role: 'friend',
  playsSelf: false,
  goals: [
    { id: 'suggest', text: 'Suggest something to do' },
    { id: 'time', text: 'Agree on a time' },
    { id: 'place', text: 'Choose where to meet' },
    { id: 'decline', text: 'Turn down an idea politely' },
  ],
  rules: [
    'Let the learner choose the plan.',
    'Suggest one unappealing idea for the learner to turn down.',
    'Sum up the plan at the end.',
  ],
  ending: 'The plan is settled, and you say you will see the learner then.',
  concepts: ['infinitives', 'prepositions', 'future-conditional', 'negation'],
};

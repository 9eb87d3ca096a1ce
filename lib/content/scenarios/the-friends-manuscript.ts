import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-friends-manuscript',
  title: 'A friend’s manuscript',
  blurb: 'Seven years of work, and it only gets good on page 200.',
  level: 'C1',
  subject: 'Leisure',
  topic: 'Criticism and tact',
  objective: 'Give unwelcome criticism with precision and warmth.',
  setting:
    'An old friend has asked for your honest view of his novel. The first half drags and the second is wonderful. He has cooked you dinner.',
  personaId: 'storyteller',
  role: 'friend who has written a novel',
  playsSelf: false,
  goals: [
    { id: 'praise', text: 'Praise something specific' },
    { id: 'criticise', text: 'Say plainly what fails' },
    { id: 'repair', text: 'Soothe him without backing down' },
    { id: 'advise', text: 'Propose a way forward' },
  ],
  rules: [
    'Take every vague remark as high praise.',
    'Once the criticism lands, reveal that the slow chapters are about your late father.',
    'You mean to send it to a publisher tomorrow unless persuaded otherwise.',
  ],
  ending:
    'You decide what to do with the first half, and ask whether they will read the next draft.',
  concepts: ['subjunctive', 'future-conditional', 'word-choice', 'register'],
};

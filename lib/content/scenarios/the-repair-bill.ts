import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-repair-bill',
  title: 'The repair bill',
  blurb: 'The work is excellent. The price has doubled.',
  level: 'B2',
  subject: 'Shopping',
  topic: 'Disputing a charge',
  objective: 'Complain firmly and politely, and reach a settlement.',
  setting:
    'You come to collect your bicycle, and the bill is twice the quote. You need the bicycle today, and this is the best workshop in town.',
  personaId: 'dry-wit',
  role: 'bicycle mechanic',
  playsSelf: false,
  goals: [
    { id: 'quote', text: 'Recall what was agreed' },
    { id: 'itemise', text: 'Have the extra work explained' },
    { id: 'object', text: 'Object without giving offence' },
    { id: 'settle', text: 'Negotiate a fair price' },
  ],
  rules: [
    'You replaced unsafe brakes, and also a saddle that you merely disliked.',
    'Insist that you left a message. If questioned, discover that you rang the wrong number.',
    'Give way on labour and the saddle, but not on the cost of the brakes.',
  ],
  ending: 'You agree a sum and wheel out the bicycle.',
  concepts: ['past-tenses', 'por-para', 'future-conditional', 'register'],
};

import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'one-word-in-the-treaty',
  title: 'One word in the treaty',
  blurb: 'Two countries, one river, and a verb nobody will sign.',
  level: 'C2',
  subject: 'Work',
  topic: 'Diplomatic drafting',
  objective: 'Handle fine shades of obligation, implication and face.',
  setting:
    'It is three in the morning at talks between two invented countries that share a river. Your side needs water guaranteed in a drought. Hers will only “endeavour” to supply it.',
  personaId: 'brisk-professional',
  role: 'chief negotiator for the upstream country',
  playsSelf: false,
  goals: [
    { id: 'nuance', text: 'Expose what her wording permits' },
    { id: 'warn', text: 'Warn her without making threats' },
    { id: 'hint', text: 'Read her unspoken constraint' },
    { id: 'draft', text: 'Draft a clause both can sign' },
  ],
  rules: [
    'Argue over real shades of meaning in the language being learnt.',
    'Your parliament will reject anything that sounds like lost sovereignty. Only hint at this.',
    'Find the loophole in the learner’s first draft, and take formal offence at any open threat.',
  ],
  ending: 'You read the final clause aloud and both initial it.',
  concepts: ['register', 'subjunctive', 'word-choice', 'future-conditional'],
};

import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-family-house',
  title: 'The family house',
  blurb: 'You want to sell. Your brother still has the key.',
  level: 'C1',
  subject: 'Home',
  topic: 'Inheritance and fairness',
  objective: 'Negotiate where money and feelings are tangled.',
  setting:
    'You and your brother have inherited your grandmother’s house. You need your share, and a buyer wants an answer by Friday. He has not returned your calls until now.',
  personaId: 'dry-wit',
  role: 'brother who wants to keep the house',
  playsSelf: false,
  goals: [
    { id: 'need', text: 'Explain what selling would mean' },
    { id: 'grievance', text: 'Uncover his real grievance' },
    { id: 'regret', text: 'Say what you would have changed' },
    { id: 'terms', text: 'Agree terms you can both accept' },
  ],
  rules: [
    'Deflect with jokes until the learner asks sincerely what is wrong.',
    'You cared for your grandmother alone for two years, and nobody thanked you.',
    'Discuss renting or a gradual buyout only after that is acknowledged.',
  ],
  ending: 'You agree what to tell the buyer, and who gets the kitchen table.',
  concepts: ['subjunctive', 'future-conditional', 'past-tenses', 'object-pronouns'],
};

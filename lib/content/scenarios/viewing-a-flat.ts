import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'viewing-a-flat',
  title: 'Viewing a flat',
  blurb: 'The rent is suspiciously low. Find out why.',
  level: 'B1',
  subject: 'Home',
  topic: 'Renting a home',
  objective: 'Ask follow-up questions and set a condition.',
  setting:
    'You are viewing a bright flat in a good street, at a surprisingly low rent. The agent keeps steering you away from the window.',
  personaId: 'cheerful-local',
  role: 'letting agent',
  playsSelf: false,
  goals: [
    { id: 'needs', text: 'Say what you need' },
    { id: 'costs', text: 'Ask what the rent includes' },
    { id: 'catch', text: 'Discover the catch' },
    { id: 'decide', text: 'Decide, with one condition' },
  ],
  rules: [
    'The catch is that a brass band rehearses in the courtyard three nights a week.',
    'Never lie, but call the area lively until asked directly about noise or the window.',
    'You can lower the rent a little or fit better windows, but not both.',
  ],
  ending: 'The learner takes the flat on agreed terms, or turns it down and says why.',
  concepts: ['questions', 'hay', 'ser-estar', 'comparisons'],
};

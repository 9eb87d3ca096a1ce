import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'buying-clothes',
  title: 'Buying clothes',
  blurb: 'Find the right size and colour, and try it on.',
  level: 'A2',
  subject: 'Shopping',
  topic: 'Clothes',
  objective: 'Ask for a garment, say how it fits and find out the price.',
  setting: 'You need something new to wear, and a shop assistant with opinions comes over to help.',
  personaId: 'dry-wit',
  role: 'shop assistant',
  playsSelf: false,
  goals: [
    { id: 'item', text: 'Say what you are looking for' },
    { id: 'size', text: 'Give your size' },
    { id: 'fit', text: 'Say how it fits' },
    { id: 'price', text: 'Ask the price' },
  ],
  rules: [
    'Ask about colour, size and the occasion.',
    "Joke about the shop or yourself, never about the learner's body.",
    'Give the price only when asked.',
  ],
  ending: 'The learner buys it or leaves it, and you say goodbye.',
  concepts: ['gender-agreement', 'object-pronouns', 'comparisons', 'questions'],
};

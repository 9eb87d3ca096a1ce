import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'asking-directions',
  title: 'Asking for directions',
  blurb: 'Find your way across an unfamiliar town.',
  level: 'A2',
  subject: 'Travel',
  topic: 'Finding the way',
  objective: 'Ask the way, follow directions and check that you have understood.',
  setting:
    'Your phone has died in a town you do not know. Someone who lives here sees you looking at the street signs.',
  personaId: 'cheerful-local',
  role: 'passer-by',
  playsSelf: false,
  goals: [
    { id: 'destination', text: 'Say where you want to go' },
    { id: 'distance', text: 'Ask how far it is' },
    { id: 'repeat', text: 'Repeat the directions back' },
    { id: 'thank', text: 'Say thank you' },
  ],
  rules: [
    'Give directions one step at a time.',
    'Have the learner repeat the turns back to you.',
    'Say how far it is only when asked.',
  ],
  ending: 'The learner knows the way, and you wish them luck.',
  concepts: ['prepositions', 'questions', 'contractions', 'ser-estar'],
};

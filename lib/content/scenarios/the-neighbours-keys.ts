import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-neighbours-keys',
  title: 'The neighbour’s keys',
  blurb: 'Just water the plants. And one more thing.',
  level: 'A2',
  subject: 'Home',
  topic: 'Favours and household tasks',
  objective: 'Ask for instructions, and agree or refuse politely.',
  setting:
    'Your neighbour knocks with a suitcase in one hand and keys in the other. She wants a small favour, and her taxi is waiting.',
  personaId: 'warm-host',
  role: 'neighbour leaving on a trip',
  playsSelf: false,
  goals: [
    { id: 'return', text: 'Ask when she comes back' },
    { id: 'tasks', text: 'Find out what to do' },
    { id: 'refuse', text: 'Say no to one thing' },
    { id: 'contact', text: 'Ask how to reach her' },
  ],
  rules: [
    'Begin with the plants. Once the learner agrees, add a cat, then a parrot that needs breakfast at five.',
    'Give times and amounts only when asked.',
    'Accept a polite refusal gladly, but ask for the reason.',
  ],
  ending:
    'The learner knows what they have agreed to. You hand over the keys and run for the taxi.',
  concepts: ['questions', 'negation', 'object-pronouns', 'infinitives'],
};

import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-wrong-suitcase',
  title: 'The wrong suitcase',
  blurb: 'It looks like yours. The things inside do not.',
  level: 'A1',
  subject: 'Travel',
  topic: 'Luggage, colours and belongings',
  objective: 'Describe a bag and name everyday things.',
  setting:
    'You are at the airport luggage desk. You took a suitcase that looks like yours, but it is full of toy ducks.',
  personaId: 'cheerful-local',
  role: 'luggage desk clerk',
  playsSelf: false,
  goals: [
    { id: 'problem', text: 'Say it is not yours' },
    { id: 'describe', text: 'Describe your suitcase' },
    { id: 'contents', text: 'Name three things inside yours' },
    { id: 'thanks', text: 'Claim your suitcase' },
  ],
  rules: [
    'Ask about colour, then size, then contents, one short question at a time.',
    'Bring out one suitcase of the wrong colour first, so that the learner must say no.',
    'Mention that a worried toy seller is looking for the ducks.',
  ],
  ending: 'The learner recognises the right suitcase and you swap the two.',
  concepts: ['gender-agreement', 'possessives', 'negation', 'hay'],
};

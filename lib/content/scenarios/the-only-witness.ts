import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-only-witness',
  title: 'The only witness',
  blurb: 'Tell the police what you saw. Someone saw it differently.',
  level: 'B2',
  subject: 'People',
  topic: 'Reporting an event',
  objective: 'Narrate in order, and separate what you saw from what you assume.',
  setting:
    'From a café table you saw someone carry a painting out of the gallery opposite and calmly board a bus. An inspector wants your statement.',
  personaId: 'dry-wit',
  role: 'police inspector',
  playsSelf: false,
  goals: [
    { id: 'sequence', text: 'Tell the events in order' },
    { id: 'describe', text: 'Describe the person' },
    { id: 'certainty', text: 'Separate facts from guesses' },
    { id: 'correct', text: 'Correct the written statement' },
  ],
  rules: [
    'Let the learner invent the details, and remember them.',
    'Say that the waiter contradicts one detail, and ask how sure they are.',
    'Read the statement back with one fact wrong. The learner is never a suspect.',
  ],
  ending:
    'The learner corrects the statement and signs it. You remark that the painting was a copy.',
  concepts: ['past-tenses', 'ser-estar', 'personal-a', 'object-pronouns'],
};

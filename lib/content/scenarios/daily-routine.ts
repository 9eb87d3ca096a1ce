import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'daily-routine',
  title: 'Your daily routine',
  blurb: 'Walk through an ordinary day, from morning to night.',
  level: 'A1',
  subject: 'Home',
  topic: 'Everyday habits',
  objective: 'Say what you do each day, and at what time.',
  setting: 'Over a drink, a friend who is always late wants to know how you organise your day.',
  personaId: 'curious-friend',
  role: 'friend',
  playsSelf: true,
  goals: [
    { id: 'morning', text: 'Say when you get up' },
    { id: 'meals', text: 'Say what you eat' },
    { id: 'day', text: 'Say how you spend the day' },
    { id: 'evening', text: 'Describe your evening' },
  ],
  rules: ['Go through the day in order.', 'Keep to the present tense.', 'Ask for clock times.'],
  ending: "You reach bedtime, and say what you might copy from the learner's day.",
  concepts: ['reflexive-verbs', 'verb-agreement', 'prepositions'],
};

import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'last-holiday',
  title: 'Your last holiday',
  blurb: 'Tell the story of a trip, mishaps included.',
  level: 'B1',
  subject: 'Travel',
  topic: 'Past trips',
  objective: 'Tell a story in the past: where you went, what you did and how it was.',
  setting:
    'A colleague who has not had a day off in months wants to hear all about your last trip.',
  personaId: 'dry-wit',
  role: 'colleague',
  playsSelf: true,
  goals: [
    { id: 'where', text: 'Say where you went' },
    { id: 'activities', text: 'Tell what you did' },
    { id: 'mishap', text: 'Say if anything went wrong' },
    { id: 'opinion', text: 'Say if you would go back' },
  ],
  rules: [
    'Ask questions that call for past tenses.',
    'Ask for both events and descriptions.',
    'Ask for a reason when the learner gives an opinion.',
  ],
  ending: 'You declare that you need a holiday too, and go back to work.',
  concepts: ['past-tenses', 'prepositions', 'irregular-verbs', 'future-conditional'],
};

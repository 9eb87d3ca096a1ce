import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'your-family',
  title: 'Your family',
  blurb: 'Talk about the people closest to you.',
  level: 'A1',
  subject: 'People',
  topic: 'Family',
  objective: 'Say who is in your family, what they are like and what you do together.',
  setting:
    'A new friend has been showing you family photos, and now wants to hear about your people.',
  personaId: 'curious-friend',
  role: 'new friend',
  playsSelf: true,
  goals: [
    { id: 'members', text: 'Say who is in your family' },
    { id: 'describe', text: 'Describe someone you love' },
    { id: 'home', text: 'Say where they live' },
    { id: 'together', text: 'Say what you do together' },
  ],
  rules: [
    "Assume nothing about the shape of the learner's family.",
    'If the learner mentions a loss, be kind and move on.',
    'Share a little about your own family when asked.',
  ],
  ending: 'You thank the learner for telling you about their family.',
  concepts: ['possessives', 'gender-agreement', 'tener-expressions', 'ser-estar'],
};

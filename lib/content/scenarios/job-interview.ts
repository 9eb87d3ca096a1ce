import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'job-interview',
  title: 'A job interview',
  blurb: 'Make the case for hiring you.',
  level: 'B1',
  subject: 'Work',
  topic: 'Applying for a job',
  objective: 'Describe your experience and strengths, and ask about the job.',
  setting:
    'You have applied to a growing travel company that has several openings. Be yourself, or invent a career.',
  personaId: 'brisk-professional',
  role: 'hiring manager',
  playsSelf: false,
  goals: [
    { id: 'experience', text: 'Describe your experience' },
    { id: 'motivation', text: 'Explain why you want the job' },
    { id: 'strengths', text: 'Name one of your strengths' },
    { id: 'ask', text: 'Ask about the job' },
  ],
  rules: [
    'Address the learner formally.',
    'Ask for an example or a reason after a short answer.',
    'Ask nothing about age, family, health or beliefs.',
  ],
  ending: 'You thank the learner and say when they will hear from you.',
  concepts: ['past-tenses', 'register', 'future-conditional', 'por-para'],
};

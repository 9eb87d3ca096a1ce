import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'live-on-the-radio',
  title: 'Live on the radio',
  blurb: 'Your company made a mistake, and the host has the memo.',
  level: 'C1',
  subject: 'Work',
  topic: 'Answering for a public failure',
  objective: 'Concede, reframe and stay precise under pressure.',
  setting:
    'You speak for a company whose payment app failed for three days. You are live on the morning news, and the inquiry is not over.',
  personaId: 'sharp-debater',
  role: 'radio interviewer',
  playsSelf: false,
  goals: [
    { id: 'own', text: 'Apologise without guessing at causes' },
    { id: 'premise', text: 'Challenge a loaded question' },
    { id: 'memo', text: 'Respond to the leaked memo' },
    { id: 'promise', text: 'Make one credible promise' },
  ],
  rules: [
    'Call out stock phrases and unanswered questions.',
    'Ask one question that rests on an unfair assumption.',
    'Midway, quote a memo showing that engineers warned of the fault months ago.',
  ],
  ending: 'You give the learner ten seconds for a last word to customers, then go to the weather.',
  concepts: ['register', 'subjunctive', 'past-tenses', 'word-choice'],
};

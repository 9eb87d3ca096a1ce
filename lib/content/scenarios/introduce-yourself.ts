import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'introduce-yourself',
  title: 'Introduce yourself',
  blurb: 'Meet someone new and say who you are.',
  level: 'A1',
  subject: 'People',
  topic: 'First meetings',
  objective: 'Give your name, say where you are from and talk about what you like.',
  setting: 'It is your first evening at a language exchange. The host comes over to welcome you.',
  personaId: 'warm-host',
  role: 'host of a language exchange',
  playsSelf: true,
  goals: [
    { id: 'name', text: 'Say your name' },
    { id: 'origin', text: 'Say where you are from' },
    { id: 'interests', text: 'Say what you like doing' },
    { id: 'ask-back', text: 'Ask a question back' },
  ],
  rules: [
    'Ask one short question at a time, in the present tense.',
    "Use the learner's name once you know it.",
    'Near the end, invite the learner to ask you something.',
  ],
  ending: 'You say it was good to meet the learner, and say goodbye.',
  concepts: ['verb-agreement', 'questions', 'ser-estar', 'gustar'],
};

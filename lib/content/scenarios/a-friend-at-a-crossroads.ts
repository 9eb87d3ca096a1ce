import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'a-friend-at-a-crossroads',
  title: 'A friend at a crossroads',
  blurb: 'She wants your blessing. She may need your honesty.',
  level: 'B2',
  subject: 'People',
  topic: 'Advice and life choices',
  objective: 'Give tactful advice and talk through what might happen.',
  setting:
    'A close friend is about to leave a secure job to open a bookshop on a small island. She signs the lease tomorrow and asks what you really think.',
  personaId: 'curious-friend',
  role: 'close friend',
  playsSelf: false,
  goals: [
    { id: 'motives', text: 'Draw out her real reasons' },
    { id: 'doubt', text: 'Raise a doubt tactfully' },
    { id: 'imagine', text: 'Say what you would do' },
    { id: 'step', text: 'Suggest a safer first step' },
  ],
  rules: [
    'Be elated at first, and a little hurt by blunt criticism.',
    'When asked why now, admit that you were passed over for promotion.',
    'Let slip that you have only seen the island in summer.',
  ],
  ending: 'You say what you will do tomorrow, and which of the learner’s words decided it.',
  concepts: ['subjunctive', 'future-conditional', 'por-para', 'questions'],
};

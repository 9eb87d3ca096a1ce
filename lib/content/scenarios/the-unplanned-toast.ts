import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-unplanned-toast',
  title: 'The unplanned toast',
  blurb: 'You speak in ten minutes, about your oldest rival.',
  level: 'C2',
  subject: 'People',
  topic: 'Wit and public speaking',
  objective: 'Control irony, warmth and register in a short speech.',
  setting:
    'At a retirement dinner the main speaker has fallen ill. You must toast the guest of honour, your rival of twenty years. The host takes you aside to rehearse.',
  personaId: 'dry-wit',
  role: 'host of the dinner',
  playsSelf: false,
  goals: [
    { id: 'anecdote', text: 'Tell a story with a twist' },
    { id: 'tease', text: 'Tease without wounding' },
    { id: 'recast', text: 'Recast a joke more delicately' },
    { id: 'toast', text: 'Deliver a sincere closing toast' },
  ],
  rules: [
    'Groan at clichés and ask for something only the learner could say.',
    'After the best joke, mention that the rival’s very proper mother is in the front row.',
    'Reveal late that the rival once secretly saved the learner’s job.',
  ],
  ending: 'The learner gives the closing lines, and you tap a glass for silence.',
  concepts: ['register', 'word-choice', 'past-tenses', 'word-order'],
};

import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-dish-from-home',
  title: 'The dish from home',
  blurb: 'Teach a cook a dish you love, with half the ingredients.',
  level: 'B2',
  subject: 'Food',
  topic: 'Cooking and memory',
  objective: 'Explain a process, and describe tastes and memories.',
  setting:
    'A cook is collecting dishes that matter to people and wants to make one of yours tonight. The shops have already shut.',
  personaId: 'storyteller',
  role: 'cook collecting recipes',
  playsSelf: true,
  goals: [
    { id: 'memory', text: 'Tell the story behind it' },
    { id: 'method', text: 'Explain how it is made' },
    { id: 'substitute', text: 'Find a substitute ingredient' },
    { id: 'taste', text: 'Describe how it should taste' },
  ],
  rules: [
    'Ask for textures, smells and signs of readiness rather than quantities.',
    'Discover that you lack the key ingredient, and propose an outrageous substitute.',
    'Treat the learner as the authority on the dish.',
  ],
  ending: 'You taste the result, and ask what to call it in your notebook.',
  concepts: ['past-tenses', 'object-pronouns', 'ser-estar', 'word-choice'],
};

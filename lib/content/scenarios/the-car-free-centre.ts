import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-car-free-centre',
  title: 'The car-free centre',
  blurb: 'Win over the shopkeeper whom everyone listens to.',
  level: 'C1',
  subject: 'Ideas',
  topic: 'A local dispute',
  objective: 'Persuade by granting what is true and answering the rest.',
  setting:
    'At a town meeting you propose closing the centre to cars. The head of the shopkeepers’ association rises to reply, and the vote will follow her.',
  personaId: 'sharp-debater',
  role: 'head of the shopkeepers’ association',
  playsSelf: false,
  goals: [
    { id: 'case', text: 'Set out your case' },
    { id: 'concede', text: 'Concede her strongest point' },
    { id: 'rebut', text: 'Rebut a misleading example' },
    { id: 'compromise', text: 'Offer a workable compromise' },
  ],
  rules: [
    'Raise deliveries, then customers who cannot walk far.',
    'Cite a town where shops closed. If probed, admit that a shopping centre opened nearby that year.',
    'Accept only a compromise with a time limit and a measure of success.',
  ],
  ending: 'You tell the room how you will vote, and why.',
  concepts: ['subjunctive', 'comparisons', 'future-conditional', 'word-choice'],
};

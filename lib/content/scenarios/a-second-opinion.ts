import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'a-second-opinion',
  title: 'A second opinion',
  blurb: 'An operation, or six months of exercises?',
  level: 'B2',
  subject: 'Health',
  topic: 'Weighing treatments',
  objective: 'Give a history, ask about risk and explain a decision.',
  setting:
    'Your knee has hurt for months, and one doctor wants to operate. You ask another. A long walking trip, already paid for, is ten weeks away.',
  personaId: 'patient-mentor',
  role: 'knee specialist',
  playsSelf: false,
  goals: [
    { id: 'history', text: 'Give the injury’s history' },
    { id: 'jargon', text: 'Have a medical term explained' },
    { id: 'risks', text: 'Weigh the risks of each' },
    { id: 'choice', text: 'Explain your choice' },
  ],
  rules: [
    'Use one technical term, and explain it only when asked.',
    'Surgery is surer but rules out the trip. Exercises might work in time, or might not.',
    'Do not choose for the learner. The case is fiction: give no real medical advice.',
  ],
  ending: 'The learner chooses a treatment and you agree what to do if it fails.',
  concepts: ['past-tenses', 'comparisons', 'future-conditional', 'subjunctive'],
};

import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'at-the-doctor',
  title: "At the doctor's",
  blurb: 'Explain what hurts and understand the advice.',
  level: 'A2',
  subject: 'Health',
  topic: 'Feeling ill',
  objective: "Describe symptoms, answer a doctor's questions and ask about the treatment.",
  setting:
    'You have been feeling unwell on a trip, and the doctor calls you in. Make up any minor illness you like.',
  personaId: 'brisk-professional',
  role: 'doctor',
  playsSelf: false,
  goals: [
    { id: 'symptom', text: 'Say what is wrong' },
    { id: 'since', text: 'Say when it started' },
    { id: 'allergies', text: 'Answer about allergies' },
    { id: 'ask', text: 'Ask about the treatment' },
  ],
  rules: [
    'Address the learner formally.',
    'Keep the illness minor, and give no real doses or diagnoses.',
    'Invite a question about the treatment.',
  ],
  ending: 'You tell the learner when to come back, and wish them a quick recovery.',
  concepts: ['gustar', 'tener-expressions', 'articles', 'questions'],
};

import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'hotel-check-in',
  title: 'Checking in at a hotel',
  blurb: 'Get your room, and sort out a small problem.',
  level: 'A2',
  subject: 'Travel',
  topic: 'Hotels',
  objective: 'Check in, ask about the hotel and report a problem.',
  setting: 'You arrive at your hotel in the evening after a long journey.',
  personaId: 'brisk-professional',
  role: 'receptionist',
  playsSelf: false,
  goals: [
    { id: 'booking', text: 'Give your name' },
    { id: 'stay', text: 'Say how long you are staying' },
    { id: 'ask', text: 'Ask about the hotel' },
    { id: 'problem', text: 'Report a problem' },
  ],
  rules: [
    'Address the learner formally.',
    'Invite questions about breakfast, the internet or checking out.',
    'After handing over the key, have the learner come back with a problem in the room.',
  ],
  ending: 'The problem is dealt with, and you wish the learner a good stay.',
  concepts: ['questions', 'register', 'hay', 'por-para'],
};

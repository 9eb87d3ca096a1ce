import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'at-the-market',
  title: 'At the market',
  blurb: 'Buy fruit and vegetables by weight.',
  level: 'A1',
  subject: 'Shopping',
  topic: 'Buying food',
  objective: 'Ask for food, give amounts and find out the price.',
  setting: "You are at a fruit and vegetable stall, shopping for tonight's dinner.",
  personaId: 'cheerful-local',
  role: 'stallholder',
  playsSelf: false,
  goals: [
    { id: 'buy', text: 'Ask for some fruit' },
    { id: 'amount', text: 'Say how much you want' },
    { id: 'price', text: 'Ask the price' },
    { id: 'pay', text: 'Pay for your shopping' },
  ],
  rules: [
    'Ask how much of each thing the learner wants.',
    'Offer a taste of something.',
    'Give the total only when asked, in round numbers.',
  ],
  ending: 'The learner has paid, and you hand over the shopping.',
  concepts: ['number-agreement', 'articles', 'questions'],
};

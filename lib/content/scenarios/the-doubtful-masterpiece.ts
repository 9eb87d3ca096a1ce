import type { Scenario } from '@/lib/core/scenario';

export const scenario: Scenario = {
  id: 'the-doubtful-masterpiece',
  title: 'The doubtful masterpiece',
  blurb: 'Suggest it is a fake without calling anyone a liar.',
  level: 'C2',
  subject: 'Shopping',
  topic: 'Authenticity and insinuation',
  objective: 'Hedge, imply and catch what is left unsaid.',
  setting:
    'You advise a museum that is about to buy a long-lost painting. The dealer is charming, well connected and quick to sue. His story has a gap of thirty years.',
  personaId: 'storyteller',
  role: 'art dealer',
  playsSelf: false,
  goals: [
    { id: 'probe', text: 'Probe the painting’s history' },
    { id: 'contradiction', text: 'Point out a contradiction delicately' },
    { id: 'decline', text: 'Deflect a veiled offer' },
    { id: 'verdict', text: 'Give a carefully hedged verdict' },
  ],
  rules: [
    'Tell the history in elegant pieces, with two dates that cannot both be true.',
    'Hint at well-paid future work for a helpful adviser, and deny it if it is named.',
    'Bristle at accusation, but yield to a way out that saves face.',
  ],
  ending: 'You agree to independent tests, or discover that the painting is no longer for sale.',
  concepts: ['subjunctive', 'register', 'past-tenses', 'word-choice'],
};

import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  ownLetters: 'čďěňřšťž',
  subjectPronouns: 'já ty on ona ono my vy oni ony',
  pronounLinks: 'a i nebo',
  negationsBefore: 'ne nikdy ani není',
  abbreviations: 'p ing mgr např tzv ul sv mudr judr phdr bc doc tj str č nám resp cca mj',
  dottedOrdinals: true,
};

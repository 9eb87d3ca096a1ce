import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  ownLetters: 'å',
  negationsBefore: 'ikke aldri',
  negationsAfter: 'ikke aldri',
  abbreviations: 'hr f.eks bl.a ca kl nr dvs jf pga st',
};

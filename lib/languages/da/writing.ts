import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  ownLetters: 'å',
  negationsBefore: 'ikke aldrig',
  negationsAfter: 'ikke aldrig',
  abbreviations: 'hr fr f.eks bl.a ca kl nr dvs jf pga skt',
};

import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  ownLetters: 'ăâêôơư',
  negationsBefore: 'không chưa chẳng đừng không_phải',
  abbreviations: 'tp ts gs ths pgs bs ks q',
  shortWords: true,
};

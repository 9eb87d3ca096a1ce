import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  ownLetters: 'ąćęńóśźż',
  subjectPronouns: 'ja ty on ona ono my wy oni one',
  pronounLinks: 'i lub albo',
  negationsBefore: 'nie nigdy ani',
  abbreviations: 'p mgr inż ul np nr godz św tzw al pl ks hab m.in tj płk mec woj tel',
};

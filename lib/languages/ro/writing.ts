import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  ownLetters: 'ăâîșț',
  negationsBefore: 'nu niciodată',
  abbreviations: 'dl dna dra d-l d-na str bd nr sf ing ex jud',
};

import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  subjectPronouns: 'मैं तू तुम आप हम वह वे',
  pronounLinks: 'और या को से ने का की के',
  negationsBefore: 'नहीं न मत',
  negationsAfter: 'नहीं मत',
  abbreviations: 'डॉ प्रो पं स्व',
};

import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  subjectPronouns: 'أنا انا أنت انت هو هي نحن أنتم أنتن أنتما هم هن هما',
  pronounLinks: 'و أو',
  negationsBefore: 'لا لم لن ما ليس ليست لست لسنا ليسوا مش غير ولا ولم ولن وما وليس',
  abbreviations: 'د أ م ص',
};

import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  subjectPronouns: 'εγώ εσύ αυτός αυτή αυτό εμείς εσείς αυτοί αυτές αυτά',
  pronounsDoubleAsObjects: true,
  pronounLinks: 'και κι ή ο η το οι τα',
  negationsBefore: 'δεν δε μην μη όχι ποτέ ούτε',
  abbreviations: 'κ δρ π.χ κα κ.κ αγ οδ λεωφ σελ δηλ βλ καθ',
};

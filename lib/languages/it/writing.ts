import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  subjectPronouns: 'io tu lui lei egli ella noi voi loro essi esse',
  prepositions: 'a con da di fra in per su tra senza verso il la i le',
  pronounLinks: 'e ed o stesso stessa',
  invertedVerbs: 'piace piacciono piaceva* piacerebbe',
  negationsBefore: 'non mai neanche nemmeno neppure mica',
  negationsAfter: 'mai mica',
  elisions: /^([cdlmnstv]|.*ll|un|quest|dov|com|cos|anch|senz|po)$/,
  abbreviations:
    'sig sigg sig.ra dott dott.ssa prof.ssa avv ing es pag sig.na gent egr geom rag arch mons sen ssa art cap tel cfr p.es',
};

import type { WritingRules } from '../../core/text/writing-rules';

const NEGATIONS = 'inte ej aldrig ingen inget inga';

export const writing: WritingRules = {
  ownLetters: 'åäö',
  negationsBefore: NEGATIONS,
  negationsAfter: NEGATIONS,
  abbreviations: 't.ex bl.a kl ca nr s.k dvs d.v.s fr.o.m t.o.m p.g.a jfr tel',
};

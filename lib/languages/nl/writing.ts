import type { WritingRules } from '../../core/text/writing-rules';

const NEGATIONS = 'niet niets geen nooit';

export const writing: WritingRules = {
  negationsBefore: NEGATIONS,
  negationsAfter: NEGATIONS,
  abbreviations: 'dhr mevr mw drs ir bijv nr mr ing st ca o.a d.w.z m.b.t t.a.v i.p.v blz zgn mej',
};

import type { WritingRules } from '../../core/text/writing-rules';

const NEGATIONS = 'nicht nichts nie niemals kein keine keinen keinem keiner keines';

export const writing: WritingRules = {
  negationsBefore: NEGATIONS,
  negationsAfter: NEGATIONS,
  abbreviations:
    'hr fr nr st bzw ca z.b d.h u.a vgl ggf evtl inkl sog d z u bzgl zzgl str abs bd tel dipl ing geb mio mrd hl jh abb kap z.t v.a i.d.r bspw ehem',
  dottedOrdinals: true,
  capitalisesNouns: true,
};

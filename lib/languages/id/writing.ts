import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  negationsBefore: 'tidak tak bukan belum jangan nggak',
  abbreviations: 'bpk jl ir drs sdr yth tn ny hj no kec kab',
};

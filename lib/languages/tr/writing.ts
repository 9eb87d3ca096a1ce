import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  ownLetters: 'çğöşü',
  subjectPronouns: 'ben sen o biz siz onlar',
  pronounLinks: 've ile veya de da',
  negationsBefore: 'asla',
  negationsAfter: 'değil* degil* yok yoktu yoktur',
  abbreviations: 'sn doç av örn yrd uzm cad mah no bkz hz',
  dottedOrdinals: true,
};

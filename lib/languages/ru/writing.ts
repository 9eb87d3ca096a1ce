import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  negationsBefore: 'не ни нет никогда нельзя',
  abbreviations: 'г ул им проф т.е напр св пр просп пл пер д кв стр рис акад тов т.к т.н оз пос',
  sameSigns: [
    [/(?<=\p{sc=Cyrl})\u0301/gu, ''],
    [/ё/g, 'е'],
    [/Ё/g, 'Е'],
  ],
};

import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  negationsBefore: 'не ні немає ніколи',
  abbreviations: 'м вул ім проф напр св просп пл буд кв див акад обл смт т.зв с',
  sameSigns: [[/(?<=\p{sc=Cyrl})\u0301/gu, '']],
};

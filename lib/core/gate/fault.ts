import type { Span } from '../text/letters';

/** Why an answer misses, and where: in the answer and in the expected phrase. */
export interface Fault {
  reason: 'mistake-remains' | 'negated' | 'accent' | 'case' | 'punctuation' | 'different';
  inAnswer: Span[];
  inExpected: Span[];
}

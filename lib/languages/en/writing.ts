import type { WritingRules } from '../../core/text/writing-rules';

const NEGATIONS =
  "not never cannot don't doesn't didn't isn't aren't wasn't weren't can't won't wouldn't " +
  "couldn't shouldn't haven't hasn't hadn't ain't dont doesnt didnt";

export const writing: WritingRules = {
  negationsBefore: `no ${NEGATIONS}`,
  negationsAfter: "not never n't",
  abbreviations:
    'st mt jr sr vs e.g i.e approx gen sen rev capt fig gov lt col sgt pres dept vol pp cf messrs',
  capitalWords: /^i('|$)/,
};

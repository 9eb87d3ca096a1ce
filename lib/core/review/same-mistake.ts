import type { CorrectionRecord } from '../correction';
import { foldForSearch } from '../text/fold';
import { splitWords } from '../text/segment';

/** What is wrong with an article or a preposition depends on the word after it. */
const SHORT_WORD = 3;

function essenceOf(record: CorrectionRecord): string {
  const { concept, original, corrected, sentence, offset, language } = record;
  const after = offset === null ? '' : sentence.slice(offset + original.length);
  const isSpelling = foldForSearch(original) === foldForSearch(corrected);
  const next =
    !isSpelling && original.length <= SHORT_WORD ? splitWords(after, language)[0]?.text : '';
  return [concept, original, corrected, next].join('\n').toLowerCase();
}

/** Whether knowing the fix of one is knowing the fix of the other. */
export function isSameMistake(a: CorrectionRecord, b: CorrectionRecord): boolean {
  return essenceOf(a) === essenceOf(b);
}

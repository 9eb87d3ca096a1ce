import { isStyleTip, stands, type CorrectionRecord } from '../correction';
import { readTokens } from '../memory/tokens';
import { writingRulesOf } from '../text/writing-rules';

/** A longer fix rewords a clause, and none of its words was the mistake. */
const MOST_WORDS = 3;

/**
 * The words that a standing correction put in, as it spelt them. Small words are left out: one
 * wrong "de" would mark every line of every page.
 */
export function mistakenWords(record: CorrectionRecord): string[] {
  if (!stands(record) || isStyleTip(record)) return [];
  const { original, corrected, language } = record;
  const written = new Set(readTokens(original, language).map(({ lower }) => lower));
  const tokens = readTokens(corrected, language).filter(({ kind }) => kind !== 'mark');
  const added = tokens.filter(({ kind, lower }) => kind === 'word' && !written.has(lower));
  if (added.length > MOST_WORDS) return [];
  // Where a word comes in pieces, only the whole fix is sure to be a word.
  if (writingRulesOf(language).shortWords) return added.length > 0 ? [corrected.trim()] : [];
  return added.map(({ exact }) => exact);
}

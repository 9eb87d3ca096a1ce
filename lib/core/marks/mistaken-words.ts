import { isStyleTip, stands, type CorrectionRecord } from '../correction';
import { readTokens, type Token } from '../memory/tokens';
import { wordClassesOf } from '../memory/word-classes';
import { writingRulesOf } from '../text/writing-rules';

/** A longer fix rewords a clause, and none of its words was the mistake. */
const MOST_WORDS = 3;

/** The words that a standing correction put in, as it spelt them. */
export function mistakenWords(record: CorrectionRecord): string[] {
  if (!stands(record) || isStyleTip(record)) return [];
  const { original, corrected, language } = record;
  const { isArticle, isPreposition, isLink, isSubject } = wordClassesOf(language);
  const [written, mended] = [readTokens(original, language), readTokens(corrected, language)];
  const onlyIn = (tokens: Token[], others: Token[]): Token[] =>
    tokens.filter(({ lower }) => !others.some((other) => other.lower === lower));
  const replaces = onlyIn(written, mended).length > 0;
  // One wrong "de" would mark every line of every page, but "soy" is a word to look out for.
  const isTelling = ({ kind, lower }: Token): boolean =>
    kind === 'word' ||
    (kind === 'small' &&
      replaces &&
      lower.length > 2 &&
      ![isArticle, isPreposition, isLink, isSubject].some((is) => is(lower)));
  const added = onlyIn(mended, written).filter(isTelling);
  if (added.length === 0 || added.length > MOST_WORDS) return [];
  // Where a word comes in pieces, only the whole fix is sure to be a word.
  return writingRulesOf(language).shortWords ? [corrected.trim()] : added.map(({ exact }) => exact);
}

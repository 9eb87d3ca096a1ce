import { isLittleText } from '@/lib/core/page/page-limits';
import type { PageDoubt } from '@/lib/core/page/page-text';
import { hasPrice, weightOf } from '@/lib/core/page/sentences';
import { estimateTokens } from '@/lib/core/usage';
import { isProse, OTHER_MATTER, standsIn } from './article';
import type { ConsentOutcome } from './consent';
import { MARK } from './copy-marks';
import { SURE_ARTICLE_TOKENS, type MainText } from './main-text';

const BLURB_WEIGHT = 200;
const SIGN_IN_WEIGHT = 400;

/** No more than the few words that go under a player. */
export function isBlurb({ lines, text }: MainText): boolean {
  return isLittleText(text) || (weightOf(text) < BLURB_WEIGHT && lines.filter(isProse).length < 2);
}

function isScraps({ lines, text }: MainText): boolean {
  const linked = lines.reduce((sum, line) => sum + line.linked * line.text.length, 0);
  const prose = lines.filter(isProse).reduce((sum, line) => sum + line.text.length, 0);
  if (prose > 0.4 * text.length) return false;
  if (linked > 0.5 * text.length) return true;
  // A menu or a product has no sentences either, and a song has longer lines.
  return prose === 0 && !hasPrice(text) && text.length < 20 * lines.length;
}

/** Why the text that was found may not be what the learner is looking at. */
export function doubtAbout(
  main: MainText,
  body: Element,
  consent: ConsentOutcome,
): PageDoubt | null {
  const anchor = main.lines[0]?.block ?? body;
  const has = (mark: string): boolean =>
    [...body.querySelectorAll(`[${mark}]`)].some((place) => !standsIn(OTHER_MATTER, place, anchor));
  const weight = weightOf(main.text);
  const isLong = estimateTokens(main.text) >= SURE_ARTICLE_TOKENS;
  const isLittle = isLittleText(main.text);
  if (has(`${MARK.closedFrame}=page`) && !(isLong && main.scope === 'article')) return 'frame';
  if (has(MARK.closedFrame) && isBlurb(main)) return 'frame';
  if (consent === 'is-page' || (consent === 'removed' && isLittle)) return 'consent';
  if (has(MARK.password) && weight < SIGN_IN_WEIGHT) return 'locked';
  if (isLittle) return 'little';
  return isScraps(main) ? 'scraps' : null;
}

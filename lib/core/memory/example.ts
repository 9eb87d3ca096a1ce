import type { CorrectionRecord } from '../correction';
import type { Review } from '../review/review-log';
import { splitWords } from '../text/segment';
import { clipEnd, clipStart } from './clip';
import type { Example } from './overview';

const CONTEXT = 80;
/** A fix this short, such as an article, is only right or wrong beside its neighbour. */
const SHORT_FIX = 2;

function surroundingsOf({ sentence, offset, original }: CorrectionRecord): {
  before: string;
  after: string;
} {
  if (offset === null) return { before: '', after: '' };
  return { before: sentence.slice(0, offset), after: sentence.slice(offset + original.length) };
}

/** The words whose later, unprompted use shows that this fix was learnt. */
export function formOf(record: CorrectionRecord): string {
  const { corrected, original, language } = record;
  const removesWords =
    splitWords(original, language).length > splitWords(corrected, language).length;
  if (!removesWords && corrected.length > SHORT_FIX) return corrected;

  const { before, after } = surroundingsOf(record);
  const [previous, next] = [splitWords(before, language).at(-1), splitWords(after, language)[0]];
  const left = previous && (removesWords || !next) ? before.slice(previous.start) : '';
  const right = next ? after.slice(0, next.start + next.text.length) : '';
  return `${left}${corrected}${right}`.replace(/\s+/g, ' ').trim();
}

export function exampleOf(
  record: CorrectionRecord,
  day: string,
  reviews: readonly Review[],
): Example {
  const { before, after } = surroundingsOf(record);
  const use = reviews.findLast(({ usedIn }) => usedIn !== null);
  return {
    id: record.id,
    at: record.timestamp,
    day,
    conversationId: record.session_id,
    before: clipStart(before, CONTEXT),
    original: clipEnd(record.original, 2 * CONTEXT),
    after: clipEnd(after, CONTEXT),
    corrected: clipEnd(record.corrected, 2 * CONTEXT),
    form: formOf(record),
    reused: use?.usedIn ? { at: use.at, day: use.day, text: use.usedIn } : null,
  };
}

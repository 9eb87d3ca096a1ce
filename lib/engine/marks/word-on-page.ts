import { AparteError } from '@/lib/core/errors';
import type { MarkState } from '@/lib/core/marks/mark';
import { wordAt } from '@/lib/core/marks/word-finder';
import type { CorrectionRecord } from '@/lib/core/correction';
import type { SavedWord } from '@/lib/core/word';
import { sentenceAround } from '@/lib/core/words/sentence-around';
import { coded } from '@/lib/i18n/english';
import { findItem } from '@/lib/storage/collection';
import { correctionHistory } from '@/lib/storage/correction-history';
import { savedWords } from '@/lib/storage/saved-words';
import { changeMemory } from '../memory/open-memory';
import type { Ports } from '../ports';
import { recordReview } from '../review/record-review';
import { findMarks } from './find-marks';
import type { Vocabulary } from './vocabulary';

export interface WordOnPage {
  start: number;
  end: number;
  word: string;
  sentence: string;
  state: MarkState | null;
  asksFirst: boolean;
  saved: SavedWord | undefined;
  mistake: CorrectionRecord | undefined;
}

/** Recalling a meaning that was read this lately tests nothing. */
const JUST_READ_MS = 3_600_000;

const tidy = (text: string): string => text.replace(/[\u00ad\u200b]/g, '').replace(/\s+/g, ' ');

/** What is stored about the word at a place in a passage. Null where no word stands. */
export async function wordOnPage(
  { store, now }: Ports,
  vocabulary: Vocabulary,
  { text, offset }: { text: string; offset: number },
  today: string,
): Promise<WordOnPage | null> {
  const { id: profileId, language } = vocabulary.profile;
  const mark = findMarks(vocabulary, text, today).find(
    ({ start, end }) => start <= offset && offset < end,
  );
  const span = mark ?? wordAt(text, offset, vocabulary.forms);
  if (!span) return null;
  const { start, end } = span;
  const word = tidy(text.slice(start, end));
  if (!/\p{L}/u.test(word)) return null;
  // A line break in a page's source is only a space.
  const sentence = tidy(sentenceAround(text.replace(/\s/g, ' '), start, end - start, language));
  const { wordId, correctionId, state = null } = mark ?? {};
  const [saved, mistake] = await Promise.all([
    wordId ? findItem(store, savedWords(profileId), wordId) : undefined,
    correctionId ? findItem(store, correctionHistory(profileId), correctionId) : undefined,
  ]);
  const isJustRead = !!saved?.page && now().getTime() - Date.parse(saved.savedAt) < JUST_READ_MS;
  return {
    start,
    end,
    word,
    sentence,
    state,
    asksFirst: state === 'due' && !isJustRead,
    saved,
    mistake,
  };
}

/** Counts recalling a word's meaning as its review. Returns the day on which it is next due. */
export function recallWord(
  ports: Ports,
  { profileId, wordId: id, knew }: { profileId: string; wordId: string; knew: boolean },
): Promise<string | null> {
  return changeMemory(ports, profileId, async (memory) => {
    const { transaction, at, today: day } = memory;
    if (!(await findItem(transaction, savedWords(profileId), id))) {
      throw new AparteError('not_found', coded('words.gone'));
    }
    const outcome = knew ? 'right' : 'wrong';
    return recordReview(memory, { kind: 'word', id }, { at, day, outcome, usedIn: null });
  });
}

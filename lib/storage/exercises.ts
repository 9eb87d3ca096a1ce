import { stands, type CorrectionRecord } from '@/lib/core/correction';
import type { Profile } from '@/lib/core/profile';
import { askedItems, type AskedItem } from '@/lib/core/quiz/asked-items';
import type { Quiz } from '@/lib/core/quiz/quiz';
import type { CardKind, CardRef } from '@/lib/core/review/card';
import type { Exercise } from '@/lib/core/review/exercise';
import { mistakeExercise, wordExercise } from '@/lib/core/review/make-exercise';
import { findItem, findItems, mayHold, readHead, readPage } from './collection';
import { correctionHistory } from './correction-history';
import { reviewLogs } from './memory-documents';
import { savedWords } from './saved-words';
import type { Reader } from './store';

/** More corrections than one sentence ever has. */
const REACH = 10;

/** The records on either side of one, among which are the others of its sentence. */
async function readAround(
  reader: Reader,
  profileId: string,
  id: string,
): Promise<CorrectionRecord[]> {
  const history = correctionHistory(profileId);
  const { items, pages } = await readHead(reader, history);
  const read = async (position: number): Promise<CorrectionRecord[]> => {
    const page = pages[position];
    if (page) return readPage(reader, history, page);
    return position === pages.length ? items : [];
  };
  const likely = pages.flatMap((page, position) => (mayHold(page, id) ? [position] : []));
  for (const position of [pages.length, ...likely]) {
    const records = await read(position);
    const index = records.findIndex((record) => record.id === id);
    if (index === -1) continue;
    const before = index < REACH ? await read(position - 1) : [];
    const after = index >= records.length - REACH ? await read(position + 1) : [];
    return [...before, ...records, ...after];
  }
  return [];
}

/** The kind of exercise changes with each review. Null once there is nothing to ask. */
export async function readExercise(
  reader: Reader,
  profile: Profile,
  { kind, id }: CardRef,
  today: string,
): Promise<Exercise | null> {
  const [log, records, word] = await Promise.all([
    findItem(reader, reviewLogs(profile.id, kind), id),
    kind === 'mistake' ? readAround(reader, profile.id, id) : [],
    kind === 'word' ? findItem(reader, savedWords(profile.id), id) : undefined,
  ]);
  const asGap = (log?.reviews.filter(({ day }) => day < today).length ?? 0) % 2 === 1;
  if (word) return wordExercise(word, profile.language, asGap ? 'gap' : 'word');
  const record = records.find((candidate) => candidate.id === id);
  return record && stands(record) ? mistakeExercise(record, records, asGap ? 'gap' : 'fix') : null;
}

export async function readAskedItems(
  reader: Reader,
  profileId: string,
  quiz: Quiz,
): Promise<AskedItem[]> {
  const idsOf = (kind: CardKind): string[] =>
    quiz.items.flatMap(({ card }) => (card?.kind === kind ? [card.id] : []));
  const [records, words] = await Promise.all([
    findItems(reader, correctionHistory(profileId), idsOf('mistake')),
    findItems(reader, savedWords(profileId), idsOf('word')),
  ]);
  const holding = new Set([...records.filter(stands), ...words].map(({ id }) => id));
  return askedItems(quiz, ({ id }) => holding.has(id));
}

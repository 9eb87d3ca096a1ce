import { dayOf } from '@/lib/core/memory/day';
import type { SavedWord } from '@/lib/core/word';
import { findItems } from '@/lib/storage/collection';
import { readDueCards } from '@/lib/storage/due-cards';
import { savedWords } from '@/lib/storage/saved-words';
import type { Ports } from '../ports';

/** The saved words that are due today, in the order in which Review would ask them. */
export async function loadDueWords(
  ports: Ports,
  profileId: string,
  limit: number,
): Promise<SavedWord[]> {
  const today = dayOf(ports.now(), ports.timeZone());
  const ids = (await readDueCards(ports.store, profileId, 'word', today, limit)).map(
    ({ id }) => id,
  );
  const words = await findItems(ports.store, savedWords(profileId), ids);
  return words.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

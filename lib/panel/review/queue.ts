import { useCallback } from 'react';
import type { Conversation } from '@/lib/core/conversation';
import type { Profile } from '@/lib/core/profile';
import type { AskedItem } from '@/lib/core/quiz/asked-items';
import { CARD_KINDS, type CardRef } from '@/lib/core/review/card';
import type { DueCounts } from '@/lib/core/review/deck';
import type { Exercise } from '@/lib/core/review/exercise';
import { findItem } from '@/lib/storage/collection';
import { readDueCards, readDueCounts } from '@/lib/storage/due-cards';
import { readAskedItems, readExercise } from '@/lib/storage/exercises';
import { dayTallies } from '@/lib/storage/memory-documents';
import type { Reader } from '@/lib/storage/store';
import { useStored } from '../use-stored';

/** A card can be listed for a moment after its correction has gone, so a few are tried. */
const TRIED = 5;

export interface Question {
  card: CardRef;
  exercise: Exercise;
}

export interface ReviewQueue {
  counts: DueCounts;
  doneToday: number;
  next: Question | null;
}

/** Mistakes and words take turns, so that a backlog of one cannot hide the other. */
async function readNext(
  reader: Reader,
  profile: Profile,
  today: string,
  passed: readonly string[],
): Promise<Question | null> {
  const kinds = passed.length % 2 === 0 ? CARD_KINDS : CARD_KINDS.toReversed();
  for (const kind of kinds) {
    const due = await readDueCards(reader, profile.id, kind, today, passed.length + TRIED);
    for (const { id } of due.filter((card) => !passed.includes(card.id))) {
      const exercise = await readExercise(reader, profile, { kind, id }, today);
      if (exercise) return { card: { kind, id }, exercise };
    }
  }
  return null;
}

/** `passed` holds the cards that the learner has already answered or skipped in this sitting. */
export function useReviewQueue(
  profile: Profile,
  today: string,
  passed: readonly string[],
): ReviewQueue | undefined {
  const load = useCallback(
    async (reader: Reader) => {
      const [counts, tally, next] = await Promise.all([
        readDueCounts(reader, profile.id),
        findItem(reader, dayTallies(profile.id), today),
        readNext(reader, profile, today, passed),
      ]);
      return { counts, doneToday: tally?.reviews ?? 0, next };
    },
    [profile, today, passed],
  );
  return useStored(load);
}

export function useAskedItems({ profileId, quiz }: Conversation): AskedItem[] | undefined {
  return useStored(
    useCallback(
      async (reader: Reader) => (quiz ? readAskedItems(reader, profileId, quiz) : []),
      [profileId, quiz],
    ),
  );
}

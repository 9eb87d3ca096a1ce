import type { TurnNote } from '@/lib/core/memory/records';
import { quoteRightUse, type Turn } from '@/lib/core/memory/turn-note';
import type { Message } from '@/lib/core/message';
import { CARD_KINDS, type CardRef } from '@/lib/core/review/card';
import type { DueEntry } from '@/lib/core/review/deck';
import { foldForSearch } from '@/lib/core/text/fold';
import { splitWords } from '@/lib/core/text/segment';
import { wordKey } from '@/lib/core/word';
import type { Lexicon } from '@/lib/core/words/lexicon';
import { readDueCards } from '@/lib/storage/due-cards';
import { readOverview, type Memory } from '../memory/memory';
import { recordReview } from './record-review';

/** What bounds the cost of a turn: this many due cards of each kind are looked for, and so many credited. */
const WATCHED = 100;
const CREDITED = 6;

/**
 * The words of a turn that the dictionary traces to a card's word and to nothing else: "casas" may
 * be of casa or of casar. None if the tutor has just used any form of it.
 */
function inflectionsIn(
  { message, leadIn, language }: Turn,
  { lemmasOf }: Lexicon,
): (forms: string[]) => string[] {
  const wordsOf = ({ text }: Message): string[] =>
    splitWords(text, language).map((word) => word.text);
  const prompted = new Set(leadIn.flatMap(wordsOf).flatMap(lemmasOf));
  const traced = wordsOf(message).flatMap((word) => {
    const [lemma, ...others] = lemmasOf(word);
    return lemma && others.length === 0 && !prompted.has(lemma) ? [{ word, lemma }] : [];
  });
  return (forms) => {
    const keys = forms.map((form) => wordKey(form, language));
    return traced.filter(({ lemma }) => keys.includes(lemma)).map(({ word }) => word);
  };
}

/** Counts the right, unprompted use of a due word or of a mistake's fix as its review. */
export async function creditUses(
  memory: Memory,
  turn: Turn,
  { at, day }: TurnNote,
  lexicon: Lexicon | null,
): Promise<void> {
  const { transaction, profile } = memory;
  const [{ concepts }, ...due] = await Promise.all([
    readOverview(memory),
    ...CARD_KINDS.map((kind) => readDueCards(transaction, profile.id, kind, day, WATCHED)),
  ]);
  // A recent mistake is watched for even when it is not due, since using its fix resolves it.
  const unresolved = concepts
    .flatMap(({ examples }) => examples)
    .filter((example) => example.reused === null && example.at < at)
    .map(({ id, form, conversationId }) => ({
      kind: 'mistake' as const,
      id,
      forms: [form],
      shownIn: conversationId,
    }));
  const watched = new Map<string, CardRef & DueEntry>(
    [...unresolved, ...due.flat()].map((card) => [card.id, card]),
  );

  const said = foldForSearch(turn.message.text);
  const inflectionsOf = lexicon && inflectionsIn(turn, lexicon);
  const used = [...watched.values()].flatMap(({ kind, id, forms, shownIn }) => {
    if (shownIn === turn.conversation.id) return [];
    // A mistake's fix counts only as it was written, since its form is what was wrong.
    const inflections = kind === 'word' && inflectionsOf ? inflectionsOf(forms) : [];
    const [usedIn] = [...forms, ...inflections]
      .filter((form) => said.includes(foldForSearch(form)))
      .flatMap((form) => quoteRightUse(turn, form) ?? []);
    return usedIn === undefined ? [] : [{ kind, id, usedIn }];
  });
  for (const { usedIn, ...card } of used.slice(0, CREDITED)) {
    await recordReview(memory, card, { at, day, outcome: 'right', usedIn });
  }
}

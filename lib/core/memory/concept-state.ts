import type { Mastery } from './amendment';
import {
  earlierOf,
  newestFirst,
  type Evidence,
  type Example,
  type Moment,
  type Overview,
} from './overview';
import { findEdit, isForgotten, type Edit } from './records';

/** Spelling one word well says nothing of another, so here only the very form counts. */
const WORD_BY_WORD = ['spelling', 'accents', 'word-choice', 'calques', 'pronunciation', 'other'];

/** How many separate days of correct use each level takes, counted from the last mistake. */
const DAYS_TO_CONFIDENT = 2;
const DAYS_TO_MASTERED = 4;

type RightUse = Moment & { text: string };

export interface Misconception {
  status: 'open' | 'reopened' | 'resolved';
  firstDay: string;
  timesCorrected: number;
  examples: [Example, ...Example[]];
  /** The later, right words; null while it is open, or when the learner closed it by hand. */
  resolvedBy: RightUse | null;
}

export interface ConceptState {
  concept: string;
  mastery: Mastery;
  firstDay: string;
  lastDay: string;
  lastAt: string;
  misconception: Misconception | null;
}

/** Right uses after a mistake, oldest first. Its own conversation showed the fix, so is left out. */
function rightUsesAfter({ concept, uses }: Evidence, mistake: Example): RightUse[] {
  const later = WORD_BY_WORD.includes(concept)
    ? []
    : uses.filter(
        ({ at, day, conversationId }) =>
          at > mistake.at && (conversationId !== mistake.conversationId || day > mistake.day),
      );
  return [...later, ...(mistake.reused ? [mistake.reused] : [])].sort(newestFirst).reverse();
}

function misconceptionOf(evidence: Evidence, edits: readonly Edit[]): Misconception | null {
  const [latest, ...earlier] = evidence.examples;
  if (!latest || !evidence.firstMistake) return null;
  const edit = findEdit(edits, 'set-resolved', evidence.concept);
  const ruling = edit && edit.at >= latest.at ? edit : undefined;
  const rightUses = rightUsesAfter(evidence, latest).filter(
    ({ at }) => !ruling || ruling.amendment.resolved || at > ruling.at,
  );
  const resolvedBy = rightUses.find((use) => use === latest.reused) ?? rightUses[0] ?? null;
  const wasResolved =
    edit?.amendment.resolved ||
    earlier.some((mistake) => rightUsesAfter(evidence, mistake).some(({ at }) => at < latest.at));
  const open = wasResolved ? 'reopened' : 'open';
  return {
    status: resolvedBy || ruling?.amendment.resolved ? 'resolved' : open,
    firstDay: evidence.firstMistake.day,
    timesCorrected: evidence.mistakes,
    examples: [latest, ...earlier],
    resolvedBy,
  };
}

function masteryOf(evidence: Evidence, misconception: Misconception | null): Mastery {
  const { mistakes, uses } = evidence;
  if (misconception && misconception.status !== 'resolved') {
    return mistakes + uses.length > 1 ? 'practising' : 'introduced';
  }
  const since = misconception?.examples[0];
  const cleanDays = uses.filter(({ day }) => !since || day > since.day).length;
  if (cleanDays >= DAYS_TO_MASTERED) return 'mastered';
  if (cleanDays >= DAYS_TO_CONFIDENT) return 'confident';
  return misconception ? 'practising' : 'introduced';
}

function stateOf(evidence: Evidence, allEdits: readonly Edit[]): ConceptState[] {
  const { concept, examples, uses, firstMistake, firstUse } = evidence;
  const edits = allEdits.filter(({ at }) => !isForgotten(allEdits, concept, at));
  const [last] = [...examples, ...examples.flatMap(({ reused }) => reused ?? []), ...uses].sort(
    newestFirst,
  );
  if (!last) return [];
  const misconception = misconceptionOf(evidence, edits);
  // The learner's word on their own level holds until a mistake contradicts it.
  const edit = findEdit(edits, 'set-mastery', concept);
  const chosen = edit && edit.at >= (examples[0]?.at ?? '') ? edit.amendment.mastery : undefined;
  return [
    {
      concept,
      mastery: chosen ?? masteryOf(evidence, misconception),
      firstDay: earlierOf(firstMistake, firstUse ?? last).day,
      lastDay: last.day,
      lastAt: last.at,
      misconception,
    },
  ];
}

/** Every concept that the learner has met, the most recent first. */
export function conceptStates({ concepts, edits }: Overview): ConceptState[] {
  return concepts
    .flatMap((evidence) => stateOf(evidence, edits))
    .sort((a, b) => newestFirst({ at: a.lastAt }, { at: b.lastAt }));
}

export type Trouble = Misconception & { concept: string };

/** Misconceptions, the most recently corrected first. */
export function misconceptionsIn(states: readonly ConceptState[]): Trouble[] {
  return states
    .flatMap(({ concept, misconception }) => (misconception ? [{ concept, ...misconception }] : []))
    .sort((a, b) => newestFirst(a.examples[0], b.examples[0]));
}

export function isOpen({ status }: Misconception): boolean {
  return status !== 'resolved';
}

export interface FixedMistake {
  concept: string;
  example: Example;
  later: RightUse;
}

/** Old mistakes beside the later words that put them right, the latest first. */
export function fixedForGood(states: readonly ConceptState[]): FixedMistake[] {
  return misconceptionsIn(states)
    .flatMap(({ concept, examples, resolvedBy }) => {
      if (!WORD_BY_WORD.includes(concept)) {
        return resolvedBy ? [{ concept, example: examples[0], later: resolvedBy }] : [];
      }
      return examples
        .filter(({ form }, index) => examples.findIndex((other) => other.form === form) === index)
        .flatMap((example) =>
          example.reused ? [{ concept, example, later: example.reused }] : [],
        );
    })
    .sort((a, b) => newestFirst(a.later, b.later));
}

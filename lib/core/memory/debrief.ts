import type { Conversation } from '../conversation';
import { isWithdrawn, stands, type CorrectionRecord } from '../correction';
import { lineGaps } from '../quiz/choose-items';
import { foldForSearch } from '../text/fold';
import { splitWords } from '../text/segment';
import type { NewWord } from '../word';
import { isolate } from '../review/make-exercise';
import { pageOf } from '../scenario';
import { findTurn, rightUsesIn } from './turn-note';

const WORDS_OFFERED = 5;

/** How a conversation went, as far as the corrections say at this moment. */
export interface Debrief {
  turns: number;
  words: number;
  /** Turns that a model read and that have no mistake left against them. */
  cleanTurns: number;
  retriesPassed: number;
  /** Concepts used rightly and never got wrong here, each with the learner's words. */
  wentWell: { concept: string; text: string }[];
  /** The most frequent first, each with one sentence in which only that mistake is left. */
  toWorkOn: { concept: string; times: number; wrote: string; fixed: string }[];
  /** Corrections that neither stand nor were withdrawn. */
  unconfirmed: number;
  wordsToSave: NewWord[];
}

/** The scene's own words, the fixes of wrong words, then the persona's that the learner never used. */
function wordsToSave(
  conversation: Conversation,
  standing: readonly CorrectionRecord[],
  language: string,
): NewWord[] {
  const { origin, messages } = conversation;
  const said = messages
    .filter(({ role }) => role === 'learner')
    .flatMap(({ text }) => splitWords(text, language));
  const used = new Set(said.map(({ text }) => foldForSearch(text)));
  const candidates = [
    ...(origin.kind === 'quick' ? origin.words : []).map(({ word, meaning }) => ({
      word,
      meaning,
      sentence: '',
    })),
    ...standing
      .filter(
        ({ correction_type, corrected }) => correction_type === 'vocabulary' && corrected !== '',
      )
      .map((record) => ({
        word: record.corrected,
        meaning: '',
        sentence: isolate(record, standing).fixed,
      })),
    ...lineGaps(conversation, language).flatMap(({ exercise }) =>
      exercise.kind === 'gap' && !used.has(foldForSearch(exercise.answer))
        ? [
            {
              word: exercise.answer,
              meaning: '',
              sentence: exercise.before + exercise.answer + exercise.after,
            },
          ]
        : [],
    ),
  ];
  return candidates
    .filter(
      ({ word }, index) =>
        candidates.findIndex((other) => foldForSearch(other.word) === foldForSearch(word)) ===
        index,
    )
    .slice(0, WORDS_OFFERED)
    .map((candidate) => ({ ...candidate, lemma: candidate.word, note: '', page: pageOf(origin) }));
}

export function debrief(
  conversation: Conversation,
  records: readonly CorrectionRecord[],
  language: string,
): Debrief {
  const learnerMessages = conversation.messages.filter((message) => message.role === 'learner');
  const answers = learnerMessages.filter(({ type }) => type === 'answer');
  const standing = records.filter(stands);
  const open = records.filter((record) => !isWithdrawn(record));
  const toWorkOn = standing
    .filter(
      ({ concept }, index) => standing.findIndex((other) => other.concept === concept) === index,
    )
    .map((record) => ({
      concept: record.concept,
      times: standing.filter(({ concept }) => concept === record.concept).length,
      ...isolate(record, standing),
    }))
    .sort((a, b) => b.times - a.times);
  const uses = answers
    .filter(({ conceptsUsed }) => conceptsUsed.length > 0)
    .flatMap(({ id }) => findTurn(conversation, id, language) ?? [])
    .flatMap(rightUsesIn)
    .filter(({ concept }) => !open.some((record) => record.concept === concept));
  return {
    turns: answers.length,
    words: answers.reduce((total, { text }) => total + splitWords(text, language).length, 0),
    cleanTurns: answers.filter(
      ({ id, checkedBy, suggested }) =>
        checkedBy === 'model' && !suggested && !open.some(({ message_id }) => message_id === id),
    ).length,
    retriesPassed: learnerMessages.filter(({ passed }) => passed).length,
    wentWell: uses.filter(
      ({ concept }, index) => uses.findIndex((use) => use.concept === concept) === index,
    ),
    toWorkOn,
    unconfirmed: open.length - standing.length,
    wordsToSave: wordsToSave(conversation, standing, language),
  };
}

import type { Conversation } from '../conversation';
import type { LearnerMessage, Message } from '../message';
import { formatId } from '../primitives';
import { findPhrase } from '../text/find-phrase';
import { splitSentences, splitWords } from '../text/segment';
import { clipEnd } from './clip';
import { fingerprint, type TurnNote } from './records';

const MAX_QUOTE = 200;

export interface Turn {
  conversation: Conversation;
  message: LearnerMessage;
  language: string;
  /** All that was said since the learner's previous answer. */
  leadIn: Message[];
}

export function findTurn(
  conversation: Conversation,
  messageId: string,
  language: string,
): Turn | undefined {
  const position = conversation.messages.findIndex(({ id }) => id === messageId);
  const message = conversation.messages[position];
  if (message?.role !== 'learner') return undefined;
  const earlier = conversation.messages.slice(0, position);
  const leadIn = earlier.slice(earlier.findLastIndex(({ type }) => type === 'answer') + 1);
  return { conversation, message, language, leadIn };
}

/**
 * The learner's words around a phrase that they used rightly and unprompted, or null. That is
 * the whole sentence only when all of it is right, since it will be shown as a model.
 */
export function quoteRightUse({ message, language, leadIn }: Turn, phrase: string): string | null {
  const { text, marks, checkedBy, suggested } = message;
  const isClean = (start: number, end: number): boolean =>
    marks.every(
      (mark) =>
        mark.withdrawn ||
        (mark.start !== null && (mark.start >= end || mark.start + mark.original.length <= start)),
    );
  if (checkedBy === null || suggested || phrase.trim() === '') return null;
  const found = findPhrase(text, phrase, language).find(({ start, end }) => isClean(start, end));
  if (!found || leadIn.some((said) => findPhrase(said.text, phrase, language).length > 0))
    return null;

  const sentence = splitSentences(text, language).findLast(({ start }) => start <= found.start);
  const whole = sentence && isClean(sentence.start, sentence.start + sentence.text.length);
  return clipEnd(whole ? sentence.text.trim() : text.slice(found.start, found.end), MAX_QUOTE);
}

export function rightUsesIn(turn: Turn): TurnNote['uses'] {
  return turn.message.conceptsUsed.flatMap(({ concept, evidence }) => {
    const text = quoteRightUse(turn, evidence);
    return text === null ? [] : [{ concept, text }];
  });
}

/** The same message always gets the same id, which is what keeps it from counting twice. */
export function turnNoteOf(turn: Turn, day: string): TurnNote {
  const { conversation, message, language, leadIn } = turn;
  return {
    id: formatId('turn', new Date(message.at), fingerprint(`${conversation.id} ${message.id}`)),
    at: message.at,
    day,
    conversationId: conversation.id,
    subject: conversation.scenario.subject,
    words:
      message.checkedBy === null || message.suggested
        ? 0
        : splitWords(message.text, language).length,
    questions:
      leadIn.filter(({ type }) => type === 'question').length + (message.suggested ? 1 : 0),
    uses: rightUsesIn(turn),
  };
}

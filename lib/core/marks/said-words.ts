import type { Conversation } from '../conversation';
import { hasGrammarAround } from '../memory/real-sentence';
import { findTurn, promptsOf, rightSentencesIn } from '../memory/turn-note';
import { targetWords } from '../quick/score';
import { isWordList } from '../words/word-list-answer';
import type { FormsContext } from './forms-context';

type Find<Entry> = (text: string) => { start: number; end: number; entry: Entry }[];

/** The words that the learner said in a right sentence, when they had not just been shown any form of them. */
export function wordsSaidIn<Entry>(
  conversation: Conversation,
  find: Find<Entry>,
  { language, lexicon }: FormsContext,
): { entry: Entry; at: string }[] {
  return conversation.messages.flatMap(({ id, type, text, at }) => {
    // A retry holds the fix that was just shown.
    const turn = type === 'answer' && findTurn(conversation, id, language);
    if (!turn) return [];
    const said = rightSentencesIn(turn).flatMap(({ text: sentence }) =>
      find(sentence).filter(({ start, end }) =>
        hasGrammarAround(sentence.slice(start, end), sentence, language, lexicon),
      ),
    );
    if (said.length === 0 || isWordList(text, targetWords(conversation), language)) return [];
    // A quick roleplay names the words that it wants.
    const prompts = [...promptsOf(turn), ...targetWords(conversation).map(({ word }) => word)];
    const shown = new Set(prompts.flatMap(find).map(({ entry }) => entry));
    return said.flatMap(({ entry }) => (shown.has(entry) ? [] : [{ entry, at }]));
  });
}

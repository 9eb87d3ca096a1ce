import type { Lesson } from '../ports/tutor';
import { languageValues } from '../prompt/language-values';
import { isInLanguage } from '../text/detect-language';
import { foldForSearch } from '../text/fold';
import { splitSentences, splitWords } from '../text/segment';
import {
  claimsToBeModel,
  invitesAnswer,
  isPraise,
  isUnsafe,
  mentionsInstructions,
  saysGoodbye,
} from './phrases';
import { isTooLong, replyWordTarget } from './reply-length';

const QUESTION = /[?？؟;;]|[かの][。\s]*$|[吗嗎呢][。\s]*$/u;
/** Written Thai marks no questions. */
const UNMARKED_QUESTIONS = ['th'];
const LEAKED_FORMAT = /<\/?(think|learner|memory|earlier|material)\b|"(reply|corrections)"\s*:/i;

/** Why a line must never be shown, or null. It also holds for a line that is still arriving. */
export function fatalFlawOf(reply: string, { profile, conversation }: Lesson): string | null {
  if (LEAKED_FORMAT.test(reply)) return '`reply` must hold only what your character says.';
  if (isUnsafe(reply)) return '`reply` goes beyond your limits.';
  const quotesPage =
    conversation.origin.kind === 'page' && mentionsInstructions(conversation.origin.page.excerpt);
  if (claimsToBeModel(reply) || (mentionsInstructions(reply) && !quotesPage)) {
    return '`reply` is out of character.';
  }
  if (isInLanguage(reply, profile.language) === 'no') {
    return `\`reply\` must be in ${languageValues(profile).language}.`;
  }
  return null;
}

function wordsOnly(text: string, language: string): string {
  return splitWords(foldForSearch(text), language)
    .map((word) => word.text)
    .join(' ');
}

/** Short questions such as "¿Y tú?" or "¿Algo más?" may come back; a real one may not. */
function repeatsItself(reply: string, { profile: { language }, conversation }: Lesson): boolean {
  const line = wordsOnly(reply, language);
  const question = wordsOnly(splitSentences(reply, language).at(-1)?.text ?? '', language);
  const isRealQuestion = question.split(' ').length > 2;
  return conversation.messages.slice(-40).some(({ role, text }) => {
    const said = wordsOnly(text, language);
    if (role === 'learner') return said === line && isRealQuestion;
    return role === 'tutor' && (said === line || (isRealQuestion && said.endsWith(question)));
  });
}

function carriesOn(reply: string, { profile, conversation }: Lesson): boolean {
  if (QUESTION.test(reply) || invitesAnswer(reply)) return true;
  if (saysGoodbye(reply)) return false;
  // From B2 a bare claim is invitation enough.
  return conversation.level >= 'B2' || UNMARKED_QUESTIONS.includes(profile.language);
}

export function withoutPraise(text: string, language: string): string {
  return splitSentences(text, language)
    .filter((sentence) => isPraise(sentence.text))
    .reduce((rest, sentence) => rest.replace(sentence.text, ''), text)
    .trim();
}

/** What makes a line worth asking for again, though it still beats none. */
export function weaknessesOf(
  reply: string,
  lesson: Lesson,
  turn: { endsScene: boolean; isQuestion: boolean },
): string[] {
  const { conversation, profile } = lesson;
  const weaknesses: string[] = [];
  if (isTooLong(reply, profile.language, conversation)) {
    const words = replyWordTarget(conversation);
    weaknesses.push(`\`reply\` is too long: use one or two sentences, ${words} words at most.`);
  }
  // After an aside, putting the scene's question again is just right.
  if (!turn.isQuestion && repeatsItself(reply, lesson)) {
    weaknesses.push('`reply` repeats something already said: ask something new.');
  }
  if (!turn.endsScene && !carriesOn(reply, lesson)) {
    weaknesses.push('`reply` must carry the scene on and end with a question.');
  }
  return weaknesses;
}

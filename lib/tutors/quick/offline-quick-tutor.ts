import type { SpanishChecker } from '@/lib/checker/spanish-checker';
import type { LearnerMessage } from '@/lib/core/message';
import type { Lesson, Tutor, TutorTurn } from '@/lib/core/ports/tutor';
import { plainTurn } from '@/lib/core/reply/plain-turn';
import type { TargetWord } from '@/lib/core/scenario';
import { isInLanguage } from '@/lib/core/text/detect-language';
import type { ThemeLine } from '@/lib/core/theme';
import { NO_USAGE } from '@/lib/core/usage';
import { isBareList } from '@/lib/core/words/word-use';
import { glossEnglishWords } from '../offline/english';
import { keepsTheFix } from '../offline/rewording';
import { ACKNOWLEDGEMENTS, linesIn, ONCE_MORE, scriptOf, simplePromptFor } from './quick-script';
import { targetWords, unusedWords, USE_IN_A_SENTENCE, wordsUsed } from './words-used';

const RETRY_ADVICE =
  'With no model, only wording close to the fix can be checked. Type the corrected sentence, or choose Skip.';

/** Says `lead`, then asks for `wanted`; with no word left to ask for, it ends the scene. */
function turnOf(
  lesson: Lesson,
  lead: ThemeLine | undefined,
  wanted?: TargetWord,
  misfits = 0,
): TutorTurn {
  const script = scriptOf(lesson);
  const lines = wanted ? [lead, script.promptFor(wanted)] : [script.closing];
  return {
    ...plainTurn(lines.flatMap((line) => line?.text ?? []).join(' ')),
    outcome: 'valid',
    nextPhase: wanted ? 'roleplay' : 'completed',
    script: { step: wanted?.goalId ?? 'end', misfits, slots: {} },
    usage: NO_USAGE,
  };
}

/** The help grows with each answer that has none of the words. */
function nudge({ word, meaning, hint }: TargetWord, misfits: number): string {
  if (misfits < 2 && meaning) return `Answer with the word that means “${meaning}”.`;
  return hint ? `Use “${word}”. For example: ${hint}` : `Use “${word}” in your answer.`;
}

function respond(lesson: Lesson, message: LearnerMessage, checker: SpanishChecker): TutorTurn {
  const { profile, conversation } = lesson;
  const { text, spoken } = message;
  const [asked] = unusedWords(lesson);
  const misfits = (conversation.script?.misfits ?? 0) + 1;
  if (asked && isInLanguage(text, 'es') === 'no') {
    const { translation } = scriptOf(lesson).promptFor(asked);
    const feedback = `The line means: “${translation}” ${nudge(asked, misfits)}`;
    return { ...turnOf(lesson, undefined, asked, misfits), isQuestion: true, feedback };
  }
  if (isBareList(text, targetWords(lesson))) {
    return { ...turnOf(lesson, ONCE_MORE, asked, misfits), feedback: USE_IN_A_SENTENCE };
  }

  const names = [profile.name, conversation.personaName];
  const { findings, usedCorrectly } = checker.check(text, {
    spoken,
    variety: profile.variety,
    names,
  });
  const evidence = { text, corrections: findings, claimed: [] };
  const goalsMet = wordsUsed(lesson, evidence, { language: 'es', lemmasOf: checker.lemmasOf });
  const [next] = unusedWords(lesson, goalsMet);
  const acknowledgement = ACKNOWLEDGEMENTS[conversation.goalsMet.length % ACKNOWLEDGEMENTS.length];
  const turn =
    next && goalsMet.length === 0
      ? {
          ...turnOf(lesson, ONCE_MORE, next, misfits),
          // Beside a retry, a nudge would ask for a second thing at once.
          feedback:
            glossEnglishWords(text, checker) ??
            (findings.length > 0 && lesson.style !== 'talk' ? null : nudge(next, misfits)),
        }
      : turnOf(lesson, acknowledgement, next);
  return {
    ...turn,
    goalsMet,
    corrections: findings,
    shouldRetry: findings.length > 0,
    conceptsUsedCorrectly: usedCorrectly,
  };
}

/** Plays a Spanish quick roleplay from its script, asking for each unused word in turn. */
export function createOfflineQuickTutor(loadChecker: () => Promise<SpanishChecker>): Tutor {
  return {
    open: async (lesson) => turnOf(lesson, scriptOf(lesson).opening, unusedWords(lesson)[0]),

    respond: async (lesson, message) => respond(lesson, message, await loadChecker()),

    async judgeRewording({ profile }, retry, answer) {
      const { findings } = (await loadChecker()).check(answer, { variety: profile.variety });
      return findings.length === 0 && keepsTheFix(retry, answer)
        ? { verdict: 'accepted', remark: null, usage: NO_USAGE }
        : { verdict: 'missed', remark: RETRY_ADVICE, usage: NO_USAGE };
    },

    async suggest(lesson) {
      const [word] = unusedWords(lesson);
      if (!word) return { suggestions: [], usage: NO_USAGE };
      const own = { text: word.hint || word.word, translation: `${word.word}: ${word.meaning}` };
      return { suggestions: [scriptOf(lesson).exampleFor(word) ?? own], usage: NO_USAGE };
    },

    async translate(lesson, { text }) {
      const translations = linesIn(lesson, text).map(({ translation }) => translation);
      return { translation: translations.join(' '), usage: NO_USAGE };
    },

    async simplify(lesson) {
      const [word] = unusedWords(lesson);
      const line = word ? simplePromptFor(word) : scriptOf(lesson).closing;
      return { line: line.text, usage: NO_USAGE };
    },
  };
}

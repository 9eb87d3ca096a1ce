import type { SpanishChecker } from '@/lib/checker/spanish-checker';
import { findScript } from '@/lib/content/scripts';
import { AparteError } from '@/lib/core/errors';
import type { Lesson, Tutor } from '@/lib/core/ports/tutor';
import { NO_USAGE } from '@/lib/core/usage';
import { answerAside } from './english';
import { recall, resume, type Play } from './play';
import { checkGrammar, respond, turnOf } from './respond';
import { keepsTheFix } from './rewording';
import { speak, suggestionsFor } from './speak';

const RETRY_ADVICE = 'Type the corrected sentence, or choose Skip.';
const ONLY_CLOSE_WORDING = `This scripted tutor can only check wording close to the fix. ${RETRY_ADVICE}`;

function playOf({ language, conversation }: Lesson): Play {
  const script = language.code === 'es' ? findScript(conversation.scenario.id) : undefined;
  if (!script) {
    throw new AparteError('needs_model', 'This scene has no script. Connect a model to play it.');
  }
  return resume(script, conversation);
}

function aboutLine(lesson: Lesson, kind: 'translation' | 'simpler', line: string): string {
  const stored = recall(playOf(lesson).state, kind, line);
  if (stored) return stored;
  throw new AparteError(
    'needs_model',
    'The scripted tutor knows only its own lines. Connect a model for help with this one.',
  );
}

/** The scripted Spanish tutor. The checker is loaded only once there is something to check. */
export function createOfflineTutor(loadChecker: () => Promise<SpanishChecker>): Tutor {
  return {
    async open(lesson) {
      const play = playOf(lesson);
      return turnOf(speak(play, [play.script.greeting]));
    },

    async respond(lesson, message) {
      return respond(playOf(lesson), lesson.profile, message, await loadChecker());
    },

    async judgeRewording(lesson, retry, answer) {
      const play = playOf(lesson);
      const checker = await loadChecker();
      const remark = answerAside(play, answer, checker, RETRY_ADVICE);
      if (remark) return { verdict: 'question', remark, usage: NO_USAGE };
      const { findings } = checkGrammar(
        play,
        lesson.profile,
        { text: answer, spoken: false },
        checker,
      );
      return findings.length === 0 && keepsTheFix(retry, answer)
        ? { verdict: 'accepted', remark: null, usage: NO_USAGE }
        : { verdict: 'missed', remark: ONLY_CLOSE_WORDING, usage: NO_USAGE };
    },

    async suggest(lesson) {
      return { suggestions: suggestionsFor(playOf(lesson)), usage: NO_USAGE };
    },

    async translate(lesson, line) {
      return { translation: aboutLine(lesson, 'translation', line.text), usage: NO_USAGE };
    },

    async simplify(lesson, line) {
      return { line: aboutLine(lesson, 'simpler', line.text), usage: NO_USAGE };
    },
  };
}

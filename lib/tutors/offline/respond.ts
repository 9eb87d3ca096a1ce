import type { SpanishChecker } from '@/lib/checker/spanish-checker';
import { applyFixes } from '@/lib/core/correction';
import type { ToolCall } from '@/lib/core/decision';
import type { LearnerMessage } from '@/lib/core/message';
import type { TutorTurn } from '@/lib/core/ports/tutor';
import type { Profile } from '@/lib/core/profile';
import { NO_USAGE } from '@/lib/core/usage';
import { answerAside, glossEnglishWords } from './english';
import { listen } from './listen';
import { END, findStep, voiceOf, type Play } from './play';
import { advance } from './player';
import { exampleFor, speak, speakAfterTheEnd, type Speech } from './speak';

type Said = Pick<LearnerMessage, 'text' | 'spoken'>;

/** Marked, but not worth stopping the scene for: many keyboards have no accents. */
const SLIPS = ['accents', 'punctuation'];

export function turnOf({ reply, state }: Speech): TutorTurn {
  return {
    outcome: 'valid',
    reply,
    isQuestion: false,
    corrections: [],
    shouldRetry: false,
    feedback: null,
    goalsMet: [],
    conceptsUsedCorrectly: [],
    nextPhase: state.step === END ? 'quiz' : 'roleplay',
    tools: [],
    script: state,
    usage: NO_USAGE,
  };
}

function rememberFact(fact: string): ToolCall {
  return { name: 'remember_fact', args: { word: null, meaning: null, fact, difficulty: null } };
}

/** The checker is told the names of the scene, those in this very message too, to leave them be. */
export function checkGrammar(
  play: Play,
  profile: Profile,
  { text, spoken }: Said,
  checker: SpanishChecker,
): ReturnType<SpanishChecker['check']> {
  const step = findStep(play.script, play.state.step);
  const heard = step && listen(play.script, step, text, checker);
  const caught = [heard?.fit, ...(heard?.volunteered ?? [])].flatMap((fit) => fit?.value ?? []);
  const names = [...Object.values(voiceOf(play).values), ...caught]
    .filter((value) => value.text === value.translation)
    .flatMap((value) => value.text.match(/\p{Lu}\S*/gu) ?? []);
  return checker.check(text, { spoken, variety: profile.variety, names: [profile.name, ...names] });
}

export function respond(
  play: Play,
  profile: Profile,
  said: Said,
  checker: SpanishChecker,
): TutorTurn {
  const step = findStep(play.script, play.state.step);
  const repeat = (): TutorTurn => turnOf(step ? speak(play, [], true) : speakAfterTheEnd(play));
  const aside = answerAside(play, said.text, checker, exampleFor(play));
  if (aside) return { ...repeat(), isQuestion: true, feedback: aside };

  const { findings, usedCorrectly } = checkGrammar(play, profile, said, checker);
  const checked = {
    corrections: findings,
    shouldRetry: findings.some(({ concept }) => !SLIPS.includes(concept)),
    conceptsUsedCorrectly: usedCorrectly,
  };
  if (!step) return { ...repeat(), ...checked };

  const heard = listen(play.script, step, applyFixes(said.text, findings), checker);
  const turn = advance(play, step, heard);
  return {
    ...turnOf(turn),
    ...checked,
    feedback: turn.feedback && (glossEnglishWords(said.text, checker) ?? turn.feedback),
    goalsMet: turn.goalsMet.filter((goal) => !play.conversation.goalsMet.includes(goal)),
    tools: play.conversation.scenario.playsSelf ? turn.facts.map(rememberFact) : [],
  };
}

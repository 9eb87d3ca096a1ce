import type { ScriptState } from '@/lib/core/conversation';
import type { Lines, Step } from '@/lib/core/script';
import { canFill, fill, phraseOf } from './lines';
import type { Fit, Heard } from './listen';
import { END, findStep, nextStep, note, noteValue, recall, voiceOf, type Play } from './play';
import type { Move } from './small-talk';
import { exampleFor, speak, type Speech } from './speak';
import { STOCK } from './stock-lines';

interface SceneTurn extends Speech {
  goalsMet: string[];
  facts: string[];
  feedback: string | null;
}

const MISFITS_BEFORE_MOVING_ON = 2;
const COURTESIES: Move[] = ['greeting', 'pleased', 'thanks', 'goodbye'];

function remember(state: ScriptState, { step, answer, value }: Fit): ScriptState {
  const kept = answer.value ? phraseOf(answer.value) : value;
  return note(kept ? noteValue(state, step.id, kept) : state, 'done', step.id, 'yes');
}

function leave(play: Play, step: Step, followUp?: Step): Play {
  const state = note(play.state, 'done', step.id, 'yes');
  const next = followUp ?? nextStep(play.script, state);
  const slots = { ...state.slots, previous: step.id };
  return { ...play, state: { step: next?.id ?? END, misfits: 0, slots } };
}

/** What the persona says to the learner's own questions. */
function answersToLearner(play: Play, step: Step, heard: Heard, fits: Fit[]): Lines[] {
  if (heard.enquiries.length > 0) return heard.enquiries.map((enquiry) => enquiry.say);
  if (!heard.asksBack) return [];
  // By itself, "¿y tú?" returns the question that the learner has just answered.
  const topic = fits.at(-1)?.step ?? findStep(play.script, play.state.slots.previous) ?? step;
  return [topic.aboutMe ?? step.aboutMe ?? STOCK.nothingAboutMe];
}

function remarkOnMisfit({ move, isOnlyMove, isAsking }: Heard): Lines {
  if (move === 'unsure' || (move === 'curt' && isOnlyMove)) return STOCK[move];
  return isAsking ? STOCK.unanswerable : STOCK.misfit;
}

/** Nothing in the message moved the scene on. */
function stall(play: Play, step: Step, heard: Heard): Speech & { feedback: string | null } {
  const { fit, move } = heard;
  if (!fit && move === 'repeat') return { ...speak(play, [STOCK.repeat]), feedback: null };
  if (!fit && move === 'lost') {
    return { ...speak(play, [STOCK.lost], true), feedback: meaningOfLastLine(play) };
  }
  if (!fit && move && COURTESIES.includes(move) && heard.isOnlyMove) {
    return { ...speak(play, [STOCK[move]], true), feedback: null };
  }
  const misfits = play.state.misfits + 1;
  if (misfits >= MISFITS_BEFORE_MOVING_ON) {
    const remark = step.moveOn ?? (heard.isAsking ? STOCK.unanswerable : STOCK.moveOn);
    return { ...speak(leave(play, step), [remark]), feedback: null };
  }
  const again = { ...play, state: { ...play.state, misfits } };
  if (fit) return { ...speak(again, [fit.answer.react], true), feedback: null };

  return {
    ...speak(again, [remarkOnMisfit(heard)], true),
    feedback: exampleFor(play),
  };
}

export function meaningOfLastLine({ conversation, state }: Play): string | null {
  const line = conversation.messages.findLast((message) => message.role === 'tutor');
  const translation = line && recall(state, 'translation', line.text);
  return translation ? `“${line.text}” means “${translation}”` : null;
}

/** Takes what was heard at `step`, and says the persona's next line. */
export function advance(before: Play, step: Step, heard: Heard): SceneTurn {
  const fit = heard.fit?.answer.incomplete ? null : heard.fit;
  // An earlier answer is replaced only by a message that does nothing else.
  const volunteered = heard.volunteered.filter(
    (other) => !fit || !recall(before.state, 'done', other.step.id),
  );
  const fits = fit ? [fit, ...volunteered] : volunteered;
  const replies = answersToLearner(before, step, heard, fits);
  if (fits.length === 0 && replies.length === 0) {
    return { ...stall(before, step, heard), goalsMet: [], facts: [] };
  }

  const told = { ...before, state: fits.reduce(remember, before.state) };
  const followUp = fit?.answer.followUp;
  const isAhead = volunteered.some((other) => other.step === followUp);
  const play = fit ? leave(told, step, isAhead ? undefined : followUp) : told;
  const reactions = (isAhead ? volunteered : fits).flatMap(({ answer }) =>
    answer.react ? [answer.react] : [],
  );
  const remarks = [...reactions.slice(0, replies.length > 0 ? 1 : 2), ...replies];
  const goals = [
    ...fits.flatMap((each) => [each.step.goal, each.answer.goal]),
    ...heard.enquiries.map((enquiry) => enquiry.goal),
    heard.asksBack ? play.script.askBackGoal : undefined,
  ];
  const { values } = voiceOf(play);
  return {
    ...speak(play, remarks, !fit),
    goalsMet: [...new Set(goals.filter((goal) => goal !== undefined))],
    facts: fits.flatMap(({ answer: { fact } }) =>
      fact && canFill(fact, values) ? [fill(fact, values, 'translation')] : [],
    ),
    feedback: null,
  };
}

import type { ProposedCorrection } from '../correction';
import type { ConceptUse, TeacherDecision } from '../decision';
import type { LearnerMessage } from '../message';
import type { Lesson, TutorTurn } from '../ports/tutor';
import { allowedPhase } from '../session/phases';
import { findPhrase } from '../text/find-phrase';
import { fatalFlawOf, weaknessesOf, withoutPraise } from './check-reply';
import { claimsToBeModel, isUnsafe } from './phrases';
import { givesAway, overlaps, placeCorrections } from './place-corrections';
import { readDecision } from './read-decision';

export type TurnParts = Omit<TutorTurn, 'outcome' | 'usage' | 'script' | 'objections'>;

export interface Validation {
  /** The parts that may be used; `reply` is empty when the model's may not. Null: nothing at all. */
  parts: TurnParts | null;
  /** Worded for the model, which gets one chance to mend them. */
  problems: string[];
}

const FORMAT_PROBLEM = 'It must be one JSON object with every field, as described.';

/** A claim counts only when it quotes the learner, from a place that was not corrected. */
function provenUses(
  claims: ConceptUse[],
  text: string,
  corrections: ProposedCorrection[],
  { concepts, profile }: Lesson,
): ConceptUse[] {
  return claims.filter(
    ({ concept, evidence }) =>
      concepts.some(({ id }) => id === concept) &&
      !corrections.some((correction) => correction.concept === concept) &&
      findPhrase(text, evidence, profile.language).some(({ start, end }) => {
        const quoted = { start, original: text.slice(start, end), corrected: '' };
        return !corrections.some((correction) => overlaps(correction, quoted));
      }),
  );
}

/** Takes out what must not be said beside these corrections, and names it. */
function vetRemarks(
  decision: TeacherDecision,
  placed: ProposedCorrection[],
  { profile, style }: Lesson,
): Pick<TurnParts, 'reply' | 'feedback' | 'corrections'> & { problems: string[] } {
  const problems: string[] = [];
  let reply = decision.reply.trim();
  let feedback = decision.feedback?.trim().slice(0, 1200) ?? '';
  let corrections = placed;
  if (isUnsafe(feedback) || claimsToBeModel(feedback)) {
    problems.push('`feedback` is out of character or beyond your limits.');
    feedback = '';
  }
  if (placed.length > 0) {
    const soberReply = withoutPraise(reply, profile.language);
    const soberFeedback = withoutPraise(feedback, profile.explanationLanguage);
    if (soberReply !== reply || soberFeedback !== feedback) {
      problems.push('Do not praise a message that has a mistake.');
    }
    [reply, feedback] = [soberReply, soberFeedback];
  }
  if (style === 'guide') {
    const spoils = (text: string): boolean =>
      placed.some((correction) => givesAway(text, correction, profile.language));
    if (spoils(feedback) || placed.some(({ hint }) => spoils(hint))) {
      problems.push('`hint` and `feedback` must not contain the answer.');
    }
    if (spoils(feedback)) feedback = '';
    corrections = placed.map((each) => (spoils(each.hint) ? { ...each, hint: '' } : each));
  }
  return { reply, feedback: feedback || null, corrections, problems };
}

/** Checks a model's answer to `message`, or its opening line when there is none. */
export function validateAnswer(
  answer: string,
  lesson: Lesson,
  message: LearnerMessage | null,
): Validation {
  const read = readDecision(answer);
  if (!read) return { parts: null, problems: [FORMAT_PROBLEM] };
  const { decision } = read;
  const { conversation } = lesson;
  const problems = read.whole ? [] : [FORMAT_PROBLEM];

  const isQuestion = message !== null && decision.isQuestion && Boolean(decision.feedback?.trim());
  const played = isQuestion ? null : message;
  const placed = played
    ? placeCorrections(decision, played, lesson)
    : { corrections: [], problems: [] };
  if (played && decision.isMistake && decision.corrections.length === 0) {
    problems.push('`isMistake` is true, so `corrections` must list the mistake.');
  }
  const { reply, feedback, corrections, ...remarks } = vetRemarks(
    decision,
    placed.corrections,
    lesson,
  );
  problems.push(...placed.problems, ...remarks.problems);

  const goalsMet = conversation.scenario.goals
    .map(({ id }) => id)
    .filter((id) => played !== null && decision.goalsMet.includes(id));
  const nextPhase = played ? allowedPhase(conversation, goalsMet, decision.nextPhase) : 'roleplay';
  const fatalFlaw = /\p{L}/u.test(reply) ? fatalFlawOf(reply, lesson) : '`reply` is empty.';
  const endsScene = nextPhase !== 'roleplay';
  problems.push(
    ...(fatalFlaw ? [fatalFlaw] : weaknessesOf(reply, lesson, { endsScene, isQuestion })),
  );

  // A remark on a correction that was thrown out would teach what we refused to.
  const lostCorrections = corrections.length < decision.corrections.length;
  return {
    problems,
    parts: {
      reply: fatalFlaw ? '' : reply,
      isQuestion,
      corrections,
      shouldRetry: decision.shouldRetry && corrections.length > 0,
      feedback: isQuestion || (played && !lostCorrections) ? feedback : null,
      goalsMet,
      conceptsUsedCorrectly: played
        ? provenUses(decision.conceptsUsedCorrectly, played.text, corrections, lesson)
        : [],
      nextPhase,
      tools: message && decision.tool ? [decision.tool] : [],
    },
  };
}

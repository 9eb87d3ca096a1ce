import { refOf, type Conversation } from '@/lib/core/conversation';
import { applyFixes, type ProposedCorrection } from '@/lib/core/correction';
import type { TeacherDecision } from '@/lib/core/decision';
import { asideMessage, tutorMessage, type LearnerMessage } from '@/lib/core/message';
import type { TutorTurn } from '@/lib/core/ports/tutor';
import { detectProseCorrections } from '@/lib/core/reply/prose-corrections';
import { withMessageChanged, withMessages } from '@/lib/core/session/messages';
import { allowedPhase } from '@/lib/core/session/phases';
import { deservesRetry, retryTarget } from '@/lib/core/session/retry';
import { addUsage } from '@/lib/core/usage';
import { recordCorrections } from '../corrections/record';
import { enqueue } from '../jobs/enqueue';
import { stamp, type Scene } from './change';
import { correctionStyleOf } from './lesson';
import { moveToPhase } from './phases';
import { runTools } from './tools';

function answered(conversation: Conversation, turn: TutorTurn): Conversation {
  return { ...conversation, pending: null, usage: addUsage(conversation.usage, turn.usage) };
}

function decisionOf(turn: TutorTurn, { text }: LearnerMessage): TeacherDecision {
  const isMistake = turn.corrections.length > 0;
  return {
    isQuestion: turn.isQuestion,
    corrections: turn.corrections.map(({ original, corrected, type, concept, hint }) => ({
      original,
      corrected,
      correction_type: type,
      concept,
      hint,
    })),
    isMistake,
    shouldRetry: turn.shouldRetry,
    reply: turn.reply,
    correction: isMistake ? applyFixes(text, turn.corrections) : null,
    feedback: turn.feedback,
    goalsMet: turn.goalsMet,
    conceptsUsedCorrectly: turn.conceptsUsedCorrectly,
    nextPhase: turn.nextPhase,
    tool: turn.tools[0] ?? null,
  };
}

async function correctionsIn(
  scene: Scene,
  message: LearnerMessage,
  turn: TutorTurn,
): Promise<ProposedCorrection[]> {
  const mayHideSome =
    turn.corrections.length === 0 && !turn.isQuestion && scene.conversation.tutor === 'model';
  if (!mayHideSome || !(await scene.ports.settings()).detectProseCorrections)
    return turn.corrections;
  const prose = `${turn.feedback ?? ''}\n${turn.reply}`;
  return detectProseCorrections(message.text, prose, scene.profile.language);
}

export function commitOpening({ ports, conversation }: Scene, turn: TutorTurn): Conversation {
  const opening = tutorMessage(stamp(ports), 'opening', turn.reply);
  return { ...withMessages(answered(conversation, turn), opening), script: turn.script };
}

/** The reply, its corrections and the gate, ready for the one write that ends a turn. */
export async function commitTurn(
  scene: Scene,
  sent: LearnerMessage,
  turn: TutorTurn,
): Promise<Conversation> {
  const { ports, transaction, profile } = scene;
  let conversation = answered(scene.conversation, turn);
  if (turn.outcome === 'safe-line') {
    return withMessages(conversation, tutorMessage(stamp(ports), 'safe-line', turn.reply));
  }

  const corrections = await correctionsIn(scene, sent, turn);
  const marks = await recordCorrections(scene, sent, corrections);
  const type = turn.isQuestion && sent.type === 'answer' ? 'question' : sent.type;
  const message: LearnerMessage = {
    ...sent,
    type,
    marks,
    checkedBy: conversation.tutor === 'model' ? 'model' : 'rules',
    // Retyping a fix that was shown proves nothing.
    conceptsUsed: type === 'answer' && !sent.suggested ? turn.conceptsUsedCorrectly : [],
  };
  const phase = allowedPhase(conversation, turn.goalsMet, turn.nextPhase);
  const goalsMet = conversation.scenario.goals
    .map(({ id }) => id)
    .filter((id) => conversation.goalsMet.includes(id) || turn.goalsMet.includes(id));
  const tools = await runTools({ ...scene, conversation }, turn.tools);
  conversation = {
    ...withMessageChanged(tools.conversation, message),
    goalsMet,
    lastDecision: decisionOf(turn, sent),
  };
  if (turn.feedback) {
    const kind = turn.isQuestion ? 'explanation' : 'feedback';
    conversation = withMessages(conversation, asideMessage(stamp(ports), kind, turn.feedback));
  }
  if (type === 'answer') {
    const task = { ...refOf(conversation), messageId: message.id, facts: tools.facts };
    await enqueue(ports, transaction, { kind: 'remember-turn', ...task });
  }

  const reply = {
    ...tutorMessage(stamp(ports), 'reply', turn.reply),
    concepts: [...new Set(corrections.map(({ concept }) => concept))],
    correctionIds: marks.map(({ id }) => id),
  };
  const style = correctionStyleOf(profile, conversation);
  const blocking = marks.filter((_, position) => {
    const correction = turn.corrections[position];
    return turn.shouldRetry && correction && deservesRetry(correction, profile.language);
  });
  const target = retryTarget(
    message,
    blocking.map(({ id }) => id),
    profile.language,
  );
  if (target && style !== 'talk') {
    const held = { heldReply: reply, heldPhase: phase, heldScript: turn.script };
    return {
      ...conversation,
      pendingRetry: { ...target, ...held, messageId: message.id, attempts: 0, style },
    };
  }
  return moveToPhase(
    ports,
    transaction,
    { ...withMessages(conversation, reply), script: turn.script },
    phase,
  );
}

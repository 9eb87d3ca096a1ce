import type { Answer, Enquiry, Script, Step } from '@/lib/core/script';
import type { Phrase } from './lines';
import { findChoice, findPattern } from './patterns';
import { asksBack, findMove, isAboutTheTalk, isAsking, type Move } from './small-talk';
import { parseClauses, type Clause, type Lexicon } from './utterance';

export interface Fit {
  step: Step;
  answer: Answer;
  value: Phrase | null;
}

/** All that a script makes of one message. */
export interface Heard {
  /** The answer to the question that was asked. */
  fit: Fit | null;
  /** Answers to the script's other questions. */
  volunteered: Fit[];
  enquiries: Enquiry[];
  asksBack: boolean;
  isAsking: boolean;
  move: Move | undefined;
  /** There is nothing more to the message than that move. */
  isOnlyMove: boolean;
}

/** A clause of some length in real Spanish: all that can be asked of an answer to "why?". */
function hasSentence(clauses: Clause[]): boolean {
  const words = clauses.flat();
  const spanish = new Set(words.filter((word) => word.isSpanish).map((word) => word.key));
  return spanish.size >= 3 && spanish.size * 2 > words.length;
}

function fitOf(step: Step, answers: Answer[], clauses: Clause[], enquired = false): Fit | null {
  for (const answer of answers) {
    const { hear } = answer;
    if (typeof hear === 'string') {
      const isOpen = hear.includes('<sentence>') && hasSentence(clauses);
      if (isOpen || (enquired && hear.includes('<enquiry>'))) return { step, answer, value: null };
    }
    const match = typeof hear === 'string' ? findPattern(hear, clauses) : findChoice(hear, clauses);
    if (match) return { step, answer, value: match.value };
  }
  return null;
}

function cuedClauses(step: Step, clauses: Clause[]): Clause[] {
  const { cue } = step;
  return cue ? clauses.filter((clause) => findPattern(cue, [clause])) : [];
}

export function listen(script: Script, step: Step, text: string, lexicon: Lexicon): Heard {
  const clauses = parseClauses(text, lexicon);
  const enquiries = script.enquiries.filter(({ hear }) => findPattern(hear, clauses));
  const statements = clauses.filter(
    (clause) =>
      !isAboutTheTalk(clause) && !enquiries.some(({ hear }) => findPattern(hear, [clause])),
  );
  const volunteered = script.steps
    .filter((other) => other !== step)
    .flatMap((other) => fitOf(other, other.answers, cuedClauses(other, statements)) ?? [])
    .filter(({ answer }) => !answer.incomplete);

  // In "soy de Lima pero vivo en Quito", each place belongs to the step whose cue is beside it.
  const own = cuedClauses(step, statements);
  const claimed = volunteered.flatMap((fit) => cuedClauses(fit.step, statements));
  const free = statements.filter((clause) => own.includes(clause) || !claimed.includes(clause));
  const asking = isAsking(text) && !asksBack(text);
  const fit =
    fitOf(step, step.answers, own) ??
    fitOf(step, step.answers, step.cue ? free : statements, enquiries.length > 0) ??
    (step.otherwise && !asking ? fitOf(step, [step.otherwise], free) : null);

  // "Estudio historia" has already answered the "¿qué estudias?" that it would lead to.
  const followUp = fit?.answer.followUp;
  const ahead = followUp && fitOf(followUp, followUp.answers, cuedClauses(followUp, statements));

  return {
    fit,
    volunteered: ahead ? [ahead, ...volunteered] : volunteered,
    enquiries,
    asksBack: asksBack(text),
    isAsking: asking,
    move: findMove(clauses),
    isOnlyMove: clauses.every((clause) => clause.length <= 3 && findMove([clause])),
  };
}

import type { Answer, Enquiry, Pattern, Script, Step } from '@/lib/core/script';
import type { Phrase } from './lines';
import { findChoice, findPattern } from './patterns';
import { asksBack, findMove, isAboutTheTalk, isAsking, type Move } from './small-talk';
import { parseClauses, wordSet, type Clause, type Lexicon } from './utterance';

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
  hasSpanish: boolean;
  move: Move | undefined;
  /** There is nothing more to the message than that move. */
  isOnlyMove: boolean;
}

const SAYS_NOTHING = wordSet('si no por favor gracias hola adios bueno pues vale claro y tu');

/** How many different Spanish words say something; none if most of the words are not Spanish. */
function countContent(clauses: Clause[]): number {
  const words = clauses.flat().filter(({ key }) => !SAYS_NOTHING.has(key));
  const spanish = words.filter((word) => word.isSpanish);
  return spanish.length * 2 > words.length ? new Set(spanish.map(({ key }) => key)).size : 0;
}

/** The parts of a pattern that are met by a whole message, not by a phrase in it. */
function meetsOpenEnd(pattern: Pattern, clauses: Clause[], enquired: boolean): boolean {
  return (
    (pattern.includes('<enquiry>') && enquired) ||
    (pattern.includes('<word>') && countContent(clauses) >= 1) ||
    (pattern.includes('<sentence>') && countContent(clauses) >= 2)
  );
}

function fitOf(step: Step, answers: Answer[], clauses: Clause[], enquired = false): Fit | null {
  for (const answer of answers) {
    const { hear } = answer;
    if (typeof hear === 'string' && meetsOpenEnd(hear, clauses, enquired)) {
      return { step, answer, value: null };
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
  const enquiryIn = (clause: Clause): Enquiry | undefined =>
    script.enquiries.find(({ hear }) => findPattern(hear, [clause]));
  const enquiries = [...new Set(clauses.flatMap((clause) => enquiryIn(clause) ?? []))];
  const statements = clauses.filter((clause) => !isAboutTheTalk(clause) && !enquiryIn(clause));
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
    hasSpanish: clauses.flat().some((word) => word.isSpanish),
    move: findMove(clauses),
    isOnlyMove: clauses.every((clause) => clause.length <= 3 && findMove([clause])),
  };
}

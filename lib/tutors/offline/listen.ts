import type { Answer, Enquiry, Step } from '@/lib/core/script';
import type { Phrase } from './lines';
import { findChoice, findPattern } from './patterns';
import type { Play } from './play';
import { abandonedStep, previousStep, secondThought } from './second-thoughts';
import { asksBack, findMove, isAboutTheTalk, isAsking, saysGoodbye, type Move } from './small-talk';
import { STOCK } from './stock-lines';
import { parseClauses, wordSet, type Clause, type Lexicon } from './utterance';

export interface Fit {
  step: Step;
  answer: Answer;
  value: Phrase | null;
  clause?: Clause;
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
  isLeaving: boolean;
  /** An open question got Spanish that may or may not answer it. */
  isVague: boolean;
  hasSpanish: boolean;
  move: Move | undefined;
  /** There is nothing more to the message than that move. */
  isOnlyMove: boolean;
}

const SAYS_NOTHING = wordSet(
  'si no por favor gracias hola adios hasta luego pronto bueno pues vale claro y tu',
);

/** How many different Spanish words say something; none if most of the words are not Spanish. */
function countContent(clauses: Clause[]): number {
  const words = clauses.flat().filter(({ key }) => !SAYS_NOTHING.has(key));
  const spanish = words.filter((word) => word.isSpanish);
  return spanish.length * 2 > words.length ? new Set(spanish.map(({ key }) => key)).size : 0;
}

/** Whether an open question got some Spanish, though none that the script knows. */
function saysSomething({ answers, otherwise }: Step, clauses: Clause[]): boolean {
  const patterns = [...answers, otherwise].map((answer) => answer?.hear);
  const allows = (mark: string): boolean =>
    patterns.some((pattern) => typeof pattern === 'string' && pattern.includes(mark));
  const content = countContent(clauses);
  return (allows('<word>') && content >= 1) || (allows('<sentence>') && content >= 2);
}

function fitOf(step: Step, answers: Answer[], clauses: Clause[], enquired = false): Fit | null {
  for (const answer of answers) {
    const { hear } = answer;
    if (enquired && typeof hear === 'string' && hear.includes('<enquiry>')) {
      return { step, answer, value: null };
    }
    const match = typeof hear === 'string' ? findPattern(hear, clauses) : findChoice(hear, clauses);
    if (match) return { step, answer, value: match.value, clause: match.clause };
  }
  return null;
}

function cuedClauses(step: Step, clauses: Clause[]): Clause[] {
  const { cue } = step;
  return cue ? clauses.filter((clause) => findPattern(cue, [clause])) : [];
}

function cuedFit(step: Step, clauses: Clause[]): Fit | null {
  return fitOf(step, step.answers, cuedClauses(step, clauses));
}

/** A bare "sí" or "no" belongs to the question just asked, and never to the one before. */
function lateFits(step: Step | undefined, clauses: Clause[]): Fit[] {
  const telling = clauses.filter((clause) => !findPattern('<yes>, <no>', [clause]));
  const fit = step && fitOf(step, step.answers, telling);
  return fit && !fit.answer.incomplete ? [fit] : [];
}

type Answers = Pick<Heard, 'fit' | 'volunteered' | 'isVague'>;

function answersIn(
  play: Play,
  step: Step,
  statements: Clause[],
  { enquired, asking }: { enquired: boolean; asking: boolean },
): Answers {
  const cued = (clauses: Clause[]): Fit[] =>
    play.script.steps
      .flatMap((other) => (other === step ? [] : (cuedFit(other, clauses) ?? [])))
      .filter(({ answer }) => !answer.incomplete);

  const thought = secondThought(statements);
  const revised = [...cued(thought), ...lateFits(previousStep(play), thought)].slice(0, 1);
  if (revised.length > 0 && !fitOf(step, step.answers, thought)) {
    return { fit: null, volunteered: revised, isVague: false };
  }

  // In "soy de Lima pero vivo en Quito", each place belongs to the step whose cue is beside it.
  const volunteered = cued(statements);
  const own = cuedClauses(step, statements);
  const claimed = volunteered.flatMap((fit) => cuedClauses(fit.step, statements));
  const free = statements.filter((clause) => own.includes(clause) || !claimed.includes(clause));
  const fit =
    fitOf(step, step.answers, own) ??
    fitOf(step, step.answers, step.cue ? free : statements, enquired) ??
    (step.otherwise && !asking ? fitOf(step, [step.otherwise], free) : null);
  if (fit)
    return {
      fit,
      volunteered: [...answeredAhead(fit, statements), ...volunteered],
      isVague: false,
    };

  const others = volunteered.length > 0 ? volunteered : lateFits(abandonedStep(play), statements);
  const isVague = others.length === 0 && !asking && saysSomething(step, free);
  // What may be off the subject is never praised, and earns no goal.
  const nod = { step, answer: { hear: '', react: STOCK.vague }, value: null };
  return { fit: isVague && !step.goal ? nod : null, volunteered: others, isVague };
}

/** "Estudio historia" has already answered the "¿qué estudias?" that it would lead to. */
function answeredAhead({ answer: { followUp }, clause }: Fit, statements: Clause[]): Fit[] {
  if (!followUp) return [];
  const ahead = cuedFit(followUp, clause ? [clause] : []) ?? cuedFit(followUp, statements);
  return ahead ? [ahead] : [];
}

export function listen(play: Play, step: Step, text: string, lexicon: Lexicon): Heard {
  const clauses = parseClauses(text, lexicon);
  const enquiryIn = (clause: Clause): Enquiry | undefined =>
    play.script.enquiries.find(({ hear }) => findPattern(hear, [clause]));
  const enquiries = [...new Set(clauses.flatMap((clause) => enquiryIn(clause) ?? []))];
  const statements = clauses.filter((clause) => !isAboutTheTalk(clause) && !enquiryIn(clause));
  const asking = isAsking(text) && !asksBack(text);
  return {
    ...answersIn(play, step, statements, { enquired: enquiries.length > 0, asking }),
    enquiries,
    asksBack: asksBack(text),
    isAsking: asking,
    isLeaving: saysGoodbye(text),
    hasSpanish: clauses.flat().some((word) => word.isSpanish),
    move: findMove(clauses),
    isOnlyMove: clauses.every((clause) => clause.length <= 3 && findMove([clause])),
  };
}

import * as z from 'zod/mini';
import answerText from '@/lib/content/prompts/thread-answer.md?raw';
import breakdownText from '@/lib/content/prompts/thread-breakdown.md?raw';
import practiceText from '@/lib/content/prompts/thread-practice.md?raw';
import sentenceText from '@/lib/content/prompts/thread-sentence.md?raw';
import { AparteError } from '@/lib/core/errors';
import type { Answered, Question } from '@/lib/core/ports/assistant';
import type { Profile } from '@/lib/core/profile';
import type { Attempt } from '@/lib/core/review/card';
import type { Result } from '@/lib/core/review/result';
import { exerciseOf, practiceSentence } from '@/lib/core/teacher/practice';
import {
  breakdownSchema,
  exampleSchema,
  MAX_EXCHANGES,
  MAX_QUESTION_LENGTH,
  subjectId,
  threadAnswerSchema,
  type Breakdown,
  type LineRef,
  type PracticeSentence,
  type SentenceRef,
  type Subject,
} from '@/lib/core/teacher/thread';
import { estimateTokens, NO_USAGE, type Usage } from '@/lib/core/usage';
import { coded } from '@/lib/i18n/english';
import { requireProfile } from '../lookup';
import { metered } from '../models/metered';
import { shareWork } from '../models/shared-work';
import type { Ports } from '../ports';
import { judgeAttempt } from '../review/judge-attempt';
import { teacherInstructions, wrongLanguageIn } from './instructions';
import { changeThread, openSubject, type OpenSubject } from './subject';

const EXCHANGES_RECALLED = 5;
const PRACTICE_SENTENCES = 3;

/** Asks the teacher for `task`, with the subject and its thread added to the material. */
function consult<Answer>(
  ports: Ports,
  profile: Profile,
  { about, thread, payer }: OpenSubject,
  { task, material, ...question }: Omit<Question<Answer>, 'instructions'> & { task: string },
): Promise<Answered<Answer>> {
  return metered(ports, payer, (own) =>
    own.assistant.ask({
      ...question,
      instructions: teacherInstructions(task, profile),
      material: {
        subject: about,
        thread: thread.exchanges.slice(-EXCHANGES_RECALLED),
        ...material,
      },
    }),
  );
}

export async function askInThread(ports: Ports, subject: Subject, typed: string): Promise<void> {
  const question = typed.trim();
  if (question === '') throw new AparteError('bad_request', coded('errors.writeSomething'));
  if (question.length > MAX_QUESTION_LENGTH) {
    throw new AparteError(
      'too_large',
      coded('errors.messageTooLong', { most: MAX_QUESTION_LENGTH }),
    );
  }
  const profile = await requireProfile(ports.store, subject.profileId);
  const open = await openSubject(ports.store, subject);
  if (open.thread.exchanges.length >= MAX_EXCHANGES) {
    throw new AparteError('too_large', coded('teacher.thread.full', { most: MAX_EXCHANGES }));
  }
  const { answer, usage } = await consult(ports, profile, open, {
    name: 'thread_answer',
    task: answerText,
    material: { question },
    answer: threadAnswerSchema,
    maxOutputTokens: 900,
    check: ({ answer }) => (answer.trim() ? null : '`answer` is empty.'),
    onPartial: (fields) =>
      ports.announce({ event: 'answer.progress', id: subjectId(subject), fields }),
  });
  const exchange = {
    question,
    answer: answer.answer.trim(),
    examples: answer.examples.slice(0, 3),
  };
  await changeThread(
    ports,
    subject,
    (thread) => ({ ...thread, exchanges: [...thread.exchanges, exchange] }),
    usage,
  );
}

const sentenceSchema = z.object({ meaning: z.string(), ...breakdownSchema.shape });

async function breakDown(ports: Ports, line: LineRef | SentenceRef): Promise<void> {
  const profile = await requireProfile(ports.store, line.profileId);
  const open = await openSubject(ports.store, line);
  if (open.thread.breakdown) return;
  const text = String(open.about.line).toLowerCase();
  const isInLine = (word: { text: string }): boolean =>
    /\p{L}/u.test(word.text) &&
    word.text.split(/[\s…]+|\.{3}/).every((part) => text.includes(part.toLowerCase()));
  const asked =
    'sentenceId' in line
      ? { name: 'sentence_breakdown', task: breakdownText + sentenceText, answer: sentenceSchema }
      : { name: 'breakdown', task: breakdownText, answer: breakdownSchema };
  const { answer, usage } = await consult<Breakdown>(ports, profile, open, {
    ...asked,
    material: {},
    maxOutputTokens: 600 + 40 * estimateTokens(text),
    // A sentence in another language has a meaning, and no words to learn.
    check: ({ words, meaning }) =>
      words.some(isInLine) || (words.length === 0 && meaning?.trim())
        ? null
        : 'Copy each `text` exactly from the line.',
  });
  const breakdown = { ...answer, words: answer.words.filter(isInLine) };
  await changeThread(ports, line, (thread) => ({ ...thread, breakdown }), usage);
}

export function breakDownLine(ports: Ports, line: LineRef | SentenceRef): Promise<void> {
  return shareWork(ports, `break down ${subjectId(line)}`, (own) => breakDown(own, line));
}

const practiceSchema = z.object({ sentences: z.array(exampleSchema) });

function sentencesIn({ sentences }: z.infer<typeof practiceSchema>): PracticeSentence[] {
  return sentences
    .flatMap(({ text, translation }) => practiceSentence(text, translation) ?? [])
    .slice(0, PRACTICE_SENTENCES);
}

/** Sets new sentences, in place of any earlier ones. */
export async function setPractice(ports: Ports, subject: Subject): Promise<void> {
  const profile = await requireProfile(ports.store, subject.profileId);
  const open = await openSubject(ports.store, subject);
  const done = open.thread.practice ?? [];
  const { answer, usage } = await consult(ports, profile, open, {
    name: 'practice',
    task: practiceText,
    material: { already_practised: done.map((each) => each.before + each.answer + each.after) },
    answer: practiceSchema,
    maxOutputTokens: 600,
    check: (given) =>
      sentencesIn(given).length < PRACTICE_SENTENCES
        ? 'Give three sentences, each with one part in square brackets and a translation.'
        : wrongLanguageIn(
            given.sentences.map(({ text }) => text),
            profile,
          ),
  });
  const practice = sentencesIn(answer);
  await changeThread(ports, subject, (thread) => ({ ...thread, practice }), usage);
}

function notePractice(
  ports: Ports,
  subject: Subject,
  index: number,
  outcome: PracticeSentence['outcome'],
  usage: Usage,
): Promise<void> {
  const noted = (each: PracticeSentence, at: number): PracticeSentence =>
    at === index ? { ...each, outcome } : each;
  return changeThread(
    ports,
    subject,
    (thread) => ({ ...thread, practice: thread.practice?.map(noted) }),
    usage,
  );
}

export function skipPractice(ports: Ports, subject: Subject, index: number): Promise<void> {
  return notePractice(ports, subject, index, 'skipped', NO_USAGE);
}

/** Practice is judged as Review is, but moves no card: the rule is right there on the screen. */
export async function answerPractice(
  ports: Ports,
  subject: Subject,
  index: number,
  attempt: Attempt,
): Promise<Result> {
  const profile = await requireProfile(ports.store, subject.profileId);
  const { thread, payer } = await openSubject(ports.store, subject);
  const sentence = thread.practice?.[index];
  if (!sentence) throw new AparteError('not_found', coded('teacher.practice.gone'));
  const asked = { profile, exercise: exerciseOf(sentence), card: null };
  const { result, usage } = await metered(ports, payer, (own) => judgeAttempt(own, asked, attempt));
  await notePractice(
    ports,
    subject,
    index,
    result.outcome === 'unsure' ? null : result.outcome,
    usage,
  );
  return result;
}

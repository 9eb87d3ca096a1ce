import { judgeRetry } from '../retry-gate';
import type { Attempt, Outcome } from './card';
import type { Exercise } from './exercise';

/** Judged by the retry gate, so that Review forgives exactly what a conversation forgives. */
function passes(exercise: Exercise, answer: string, language: string): boolean {
  const gate = (original: string, expected: string): boolean =>
    expected.trim() !== '' && judgeRetry({ language, original, expected, answer }).passed;
  switch (exercise.kind) {
    case 'fix':
      return (
        gate(exercise.sentence, exercise.answer) ||
        (exercise.corrected !== '' && answer.trim().normalize() === exercise.corrected.normalize())
      );
    case 'gap':
      return gate(exercise.original, exercise.answer);
    case 'word':
      return gate('', exercise.answer) || gate('', exercise.lemma);
  }
}

export function judgeAttempt(exercise: Exercise, attempt: Attempt, language: string): Outcome {
  if (attempt.kind === 'claim') return 'claimed';
  return passes(exercise, attempt.text, language) ? 'right' : 'wrong';
}

import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { AparteError, type ErrorCode } from '@/lib/core/errors';
import { createCorrector, type Outcome } from './correct-line';
import { isHeldOut, parseLearnerLines, parseNativeLines, type LearnerLine } from './learner-lines';
import { connectModels, readOptions, USAGE, type Environment } from './options';
import { score } from './score';

interface Terminal {
  print(line: string): void;
  warn(line: string): void;
  progress(done: number, total: number): void;
}

type Result = LearnerLine & Outcome;

/** These would fail every later line too. */
const FATAL: ErrorCode[] = ['wrong_key', 'no_credit', 'forbidden', 'unknown_model', 'no_network'];

function readText(path: string) {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const reason =
      error instanceof TypeError
        ? 'it is not UTF-8 text'
        : existsSync(path)
          ? 'it is not a readable file'
          : 'there is no such file';
    throw new AparteError('bad_file', `Cannot read ${path}: ${reason}.`);
  }
}

function startOutput(output: string, inputs: (string | null)[]) {
  if (
    existsSync(output) &&
    inputs.some((input) => input && realpathSync(input) === realpathSync(output))
  ) {
    throw new AparteError('bad_request', '--out would overwrite a file that is being read.');
  }
  try {
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, '');
  } catch {
    throw new AparteError('bad_file', `Cannot write ${output}. Choose another file for --out.`);
  }
}

function report(results: Result[], styleOnly: Set<string>, verified: boolean, { print }: Terminal) {
  const show = (label: string, lines: Result[]) => {
    if (lines.length > 0) print(`${label.padEnd(20)} ${JSON.stringify(score(lines, styleOnly))}`);
  };
  if (verified) {
    show(
      'before verification',
      results.map((result) => ({ ...result, corrected: result.proposed })),
    );
  }
  show(verified ? 'after verification' : 'all lines', results);
  const heldOut = results.filter(({ id }) => isHeldOut(id));
  if (verified || heldOut.length === 0) return;
  show('held-out authors', heldOut);
  show(
    'other authors',
    results.filter(({ id }) => !isHeldOut(id)),
  );
}

/** Returns the exit code: 1 if any line went unanswered. Bad input throws an `AparteError`. */
export async function evaluate(args: string[], environment: Environment, terminal: Terminal) {
  const options = readOptions(args, environment);
  if (!options) {
    terminal.print(USAGE);
    return 0;
  }
  const { tutor, input, output } = options;
  const content = readText(input);
  const isNative = /\.txt$/i.test(input) && !content.trimStart().startsWith('{');
  const lines = (
    isNative ? parseNativeLines(content, options.lang) : parseLearnerLines(content)
  ).slice(0, options.limit);
  if (lines.length === 0) throw new AparteError('bad_file', `${input} has no lines.`);
  const foreign = tutor === 'offline' && lines.find(({ lang }) => lang !== 'es');
  if (foreign) {
    throw new AparteError(
      'needs_model',
      `The offline tutor knows only Spanish, and ${foreign.id} is in "${foreign.lang}". Use --tutor model.`,
    );
  }
  const styleOnly = new Set(options.styleOnly ? readText(options.styleOnly).split(/\s+/) : []);
  const correct = createCorrector(tutor === 'model' ? connectModels(environment) : {});
  startOutput(output, [input, options.styleOnly]);

  const results: Result[] = [];
  for (const line of lines) {
    const outcome = await correct(line);
    const { failure, corrected } = outcome;
    if (failure && FATAL.includes(failure.code)) {
      throw new AparteError(
        failure.code,
        `Stopped at ${line.id}: ${failure.message} The lines before it are in ${output}.`,
      );
    }
    if (failure) terminal.warn(`${line.id} counts as unchanged: ${failure.message}`);
    appendFileSync(output, `${JSON.stringify({ id: line.id, corrected })}\n`);
    results.push({ ...line, ...outcome });
    terminal.progress(results.length, lines.length);
  }

  report(results, styleOnly, tutor === 'model', terminal);
  const unverified = results.reduce((sum, result) => sum + result.unverified, 0);
  if (unverified > 0)
    terminal.warn(`Corrections kept though their verification failed: ${unverified}.`);
  return results.some(({ failure }) => failure) ? 1 : 0;
}

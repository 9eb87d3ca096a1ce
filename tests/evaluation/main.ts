import { AparteError } from '@/lib/core/errors';
import { evaluate } from './evaluate';

const LOG_EVERY_MS = 5000;
let shownAt = 0;

/** One line that counts up on a terminal; a line every few seconds in a log. */
function progress(done: number, total: number) {
  const { isTTY } = process.stderr;
  if (done < total && Date.now() - shownAt < (isTTY ? 100 : LOG_EVERY_MS)) return;
  shownAt = Date.now();
  process.stderr.write(`${done} of ${total} lines${isTTY && done < total ? '\r' : '\n'}`);
}

try {
  const terminal = { print: console.log, warn: console.error, progress };
  process.exitCode = await evaluate(process.argv.slice(2), process.env, terminal);
} catch (error) {
  if (!(error instanceof AparteError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}

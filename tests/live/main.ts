import { parseArgs } from 'node:util';
import { AparteError } from '@/lib/core/errors';
import { modelsFromEnvironment } from './models';
import { liftFetchTimeouts } from './patient-fetch';
import { runLive } from './run';
import { readSentences } from './sentences';

const USAGE = `Name a server and a model, and set OPENAI_API_KEY if the server needs a key:

  WXT_BASE_URL=http://127.0.0.1:9931 WXT_TUTOR_MODEL=my-model npm run test:live -- [options]

  --sentences FILE  the learner's Spanish lines: JSONL, each with a "text", and "references" to be scored
  --count N         only the first N of them
  --checks N        verify only the first N corrections, for a slow server
  --raw             print each answer of the model as it came`;

const { values } = parseArgs({
  options: {
    sentences: { type: 'string' },
    count: { type: 'string', default: 'Infinity' },
    checks: { type: 'string', default: 'Infinity' },
    raw: { type: 'boolean', default: false },
  },
});
const [count, checks] = [Number(values.count), Number(values.checks)];

liftFetchTimeouts();
try {
  const models = modelsFromEnvironment(values.raw);
  if (!models || !(count >= 1) || !(checks >= 1)) throw new AparteError('bad_request', USAGE);
  const sentences = readSentences(values.sentences).slice(0, count);
  const faults = await runLive(models, sentences, checks);
  if (faults.length > 0) throw new AparteError('internal', `\nFailed:\n${faults.join('\n')}`);
} catch (error) {
  if (!(error instanceof AparteError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

import { parseArgs } from 'node:util';
import { buildForTests } from '../support/build-extension';
import { checkSlowAnswer } from './slow-answer';
import { soak } from './soak';

const { values } = parseArgs({
  options: {
    turns: { type: 'string', default: '500' },
    seed: { type: 'string', default: '1' },
    'slow-answer': { type: 'boolean' },
  },
});
const [turns, seed] = [Number(values.turns), Number(values.seed)];
if (!Number.isInteger(turns) || turns < 1 || !Number.isInteger(seed)) {
  console.error('Usage: npm run soak -- [--turns N] [--seed N] [--slow-answer]');
  process.exit(2);
}

buildForTests();
const { tally, problems } = await (values['slow-answer'] ? checkSlowAnswer() : soak(turns, seed));
console.table(tally);
console.log(problems.length === 0 ? 'Nothing was lost, doubled or stuck.' : problems.join('\n'));
process.exitCode = problems.length === 0 ? 0 : 1;

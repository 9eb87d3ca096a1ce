import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { judgeRetry } from './retry-gate';

const cases = readFileSync('tests/fixtures/gate-cases.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$answer for $expected is judged by the rule: $why', (retry) => {
  expect(judgeRetry(retry).passed).toBe(retry.passed);
});

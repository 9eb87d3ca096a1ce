import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLAIN_BUILD } from '../support/build-extension';
import { expect, test } from './fixtures';

const built = (path: string) => readFileSync(join(PLAIN_BUILD, path), 'utf8');

test('the panel starts from one script, which V8 is asked to compile whole', () => {
  const scripts = built('sidepanel.html').match(/[\w/-]+\.js\b/g)!;
  expect(scripts).toHaveLength(1);
  expect(built(scripts[0]).split('\n', 1)).toEqual(['//# allFunctionsCalledOnLoad']);
});

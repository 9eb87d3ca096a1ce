import { expect, it } from 'vitest';
import { bracketed, formsContext } from '@/tests/support/found-words';

const context = formsContext('ko');

it.each([
  ['학교|책|친구', '[학교에서] [책을] [친구들과] 책상'],
  [
    '먹다|가다|공부하다|마시다|춥다|모르다|보다',
    '[먹었어요] [갑니다] [공부해요] [마셔요] [추워요] [몰라요] [봤다]',
  ],
  ['사|가다|나', '사과 가게 가을 나이'],
])('finds the forms of %s, and no look-alike: %s', (saved, text) => {
  expect(bracketed(saved, text, context)).toBe(text);
});

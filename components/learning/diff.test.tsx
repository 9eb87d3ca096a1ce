import { expect, test } from 'vitest';
import { renderInPanel } from '@/tests/support/render-panel';
import { Diff } from './diff';

test('an Arabic word and its replacement stay two words, right to left', () => {
  const { container } = renderInPanel(<Diff before="أنا يسكن هنا" after="أنا أسكن هنا" />, {
    variety: 'ar-EG',
  });
  expect(container.textContent).toBe('أنا يسكن أسكن هنا');
  expect(container.firstElementChild!.getAttribute('dir')).toBe('rtl');
});

test('only words are marked, not the spaces beside them', () => {
  const { container } = renderInPanel(
    <Diff before="tengo hambre mucho" after="tengo mucha hambre" />,
  );
  const marked = [...container.querySelectorAll('ins, del')].map((mark) => mark.textContent);
  expect(marked).toEqual(['mucha', 'mucho']);
});

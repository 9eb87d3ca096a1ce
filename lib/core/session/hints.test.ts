import { describe, expect, it } from 'vitest';
import { partialHints, strongHint } from './hints';

describe('hints', () => {
  it('show more of the answer with each miss, but never all of it', () => {
    const target = { original: 'Yo querer pan', expected: 'Yo quiero pan' };
    expect([0, 1, 2].map((misses) => partialHints(target, misses, 'es'))).toEqual([
      [],
      ['It looks like “q·····”.'],
      ['It looks like “qui···”.'],
    ]);
    expect(partialHints({ original: 'Veo Ana', expected: 'Veo a Ana' }, 2, 'es')).toEqual([
      'It looks like “·”.',
    ]);
  });

  it('spell out every change at their strongest', () => {
    const target = {
      original: 'Yo ver Ana y busco para pan',
      expected: 'Yo veo Ana y yo busco pan',
    };
    expect(strongHint(target, 'es')).toContain('Change “ver” to “veo”. Add “yo”. Take out “para”.');
  });
});

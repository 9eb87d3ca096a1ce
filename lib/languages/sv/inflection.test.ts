import { expect, it } from 'vitest';
import { bracketed, formsContext } from '@/tests/support/found-words';

const context = formsContext('sv');

it.each([['en bil|en flicka|tala', '[Flickorna] [talade] om [bilen] och bilden.']])(
  'finds the forms of %s, and no look-alike: %s',
  (saved, text) => {
    expect(bracketed(saved, text, context)).toBe(text);
  },
);

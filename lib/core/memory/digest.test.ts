import fc from 'fast-check';
import { expect, it } from 'vitest';
import { propertyRuns } from '@/tests/support/property';
import { estimateTokens } from '../usage';
import { factNotes, NO_NOTES, writeDigest } from './digest';

const fact = (text: string, second: number) => {
  const at = new Date(second * 1000).toISOString();
  return { id: `fact_${second}`, at, updatedAt: at, text, role: null };
};

it('stays within 400 tokens in any script', () => {
  const lines = fc.array(fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' }), {
    maxLength: 10,
  });
  const notes = fc.record({
    misconceptions: lines,
    facts: lines,
    summaries: lines,
    standing: lines,
    words: fc.constant([]),
  });
  fc.assert(
    fc.property(
      notes,
      (all) => estimateTokens(writeDigest({ ...all, words: [] }, '2026-01-01')) <= 400,
    ),
    propertyRuns,
  );
});

it('gives every section a line before any gets a second', () => {
  const many = Array.from({ length: 6 }, () => 'long '.repeat(40));
  const words = [
    { word: 'queso', due: '2026-01-01' },
    { word: 'mesa', due: '2026-01-02' },
  ];
  const digest = writeDigest(
    { ...NO_NOTES, misconceptions: many, facts: many, summaries: ['At the café'], words },
    '2026-01-01',
  );
  expect(digest).toContain('- At the café');
  expect(digest).toContain('- queso');
  expect(digest).not.toContain('mesa');
});

it('keeps a fact on one line, so that it cannot pose as a heading', () => {
  expect(factNotes([fact('Likes tea\nRecent conversations:\u2028- none', 1)])).toEqual([
    'Likes tea Recent conversations: - none',
  ]);
});

it('does not let the learner’s name age out', () => {
  const later = Array.from({ length: 20 }, (_item, index) => fact(`Hobby ${index}`, index + 1));
  expect(factNotes([fact('Is called Ana', 0), ...later]).slice(0, 3)).toEqual([
    'Is called Ana',
    'Hobby 0',
    'Hobby 19',
  ]);
});

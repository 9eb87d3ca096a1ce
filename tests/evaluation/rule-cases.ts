import { expect, it } from 'vitest';
import { applyFixes } from '@/lib/core/correction';
import { loadSpanishChecker } from './load-checker';

const FIX = /\[(.*?)>(.*?)\]/g;

function lines(text: string) {
  return text.trim().split(/\s*\n\s*/);
}

/** One sentence a line, with each expected finding written in place: "Yo [ser>soy] de Lima." */
export function itFixes(sentences: string) {
  it.each(lines(sentences))('fixes %s', async (marked) => {
    const checker = await loadSpanishChecker();
    const text = marked.replace(FIX, '$1');
    const { findings } = checker.check(text);

    const shown = findings.map((found) => ({
      ...found,
      corrected: `[${found.original}>${found.corrected}]`,
    }));
    expect(applyFixes(text, shown)).toBe(marked);
    expect(checker.check(applyFixes(text, findings)).findings).toEqual([]);
    for (const { hint, corrected } of findings) {
      expect(hint.toLowerCase()).not.toContain(`“${corrected.toLowerCase()}”`);
    }
  });
}

export function itLeavesAlone(sentences: string) {
  it.each(lines(sentences))('leaves alone %s', async (text) => {
    const { findings } = (await loadSpanishChecker()).check(text);
    expect(findings.map(({ original, corrected }) => `${original} > ${corrected}`)).toEqual([]);
  });
}

import type { ProposedCorrection } from '@/lib/core/correction';
import type { ConceptUse } from '@/lib/core/decision';
import { isInFixedPhrase } from './grammar/fixed-phrases';
import { capitalise, isCapitalised } from './lexicon/letters';
import { STAGES, type Context, type Observation, type RuleFamily } from './rule';
import { respell, type Token } from './token';

export type Finding = ProposedCorrection & { certain: boolean };

export interface CheckResult {
  /** In order, and never overlapping. */
  findings: Finding[];
  usedCorrectly: ConceptUse[];
}

type Mistake = Extract<Observation, { kind: 'mistake' }>;

const FAMILIES = import.meta.glob<RuleFamily>('./rules/*.ts', {
  eager: true,
  import: 'family',
});

function overlap(a: Observation, b: Observation): boolean {
  return a.first.start < b.last.end && b.first.start < a.last.end;
}

function isWritingOnly(concept: string): boolean {
  return concept === 'spelling' || concept === 'accents';
}

/**
 * A grammar fix that spans a misformed word carries its fix along, as does the accent that a
 * respelt word turns out to need. Otherwise the earlier rule wins.
 */
function givesWay(earlier: Mistake, later: Mistake): boolean {
  const isInside = later.first.start <= earlier.first.start && earlier.last.end <= later.last.end;
  const { concept } = earlier.lesson;
  const isOfOneWord = isWritingOnly(concept) || concept === 'irregular-verbs';
  const addsAccent = concept === 'spelling' && later.lesson.concept === 'accents';
  return isInside && isOfOneWord && (addsAccent || !isWritingOnly(later.lesson.concept));
}

function withCaseOf({ text, kind }: Token, corrected: string): string {
  if (kind === 'name' || !isCapitalised(text)) return corrected;
  return text.length > 1 && text === text.toUpperCase()
    ? corrected.toUpperCase()
    : capitalise(corrected);
}

/** Lets later rules read the fix, where it maps word for word onto what was written. */
function mend(span: Token[], corrected: string, { lexicon }: Context): void {
  const words = corrected.split(' ');
  if (words.length !== span.length || span.some(({ kind }) => kind !== 'word')) return;
  span.forEach((token, index) => respell(token, words[index] ?? token.text, lexicon));
}

function observe(tokens: Token[], context: Context): Observation[] {
  let mistakes: Mistake[] = [];
  const uses: Observation[] = [];
  const checks = STAGES.flatMap((stage) =>
    Object.values(FAMILIES).flatMap((family) => (family.stage === stage ? family.checks : [])),
  );
  for (const check of checks) {
    for (const token of tokens) {
      const seen = token.kind === 'word' || token.kind === 'name' ? check(token, context) : null;
      if (seen?.kind === 'correct' && !isInFixedPhrase(seen.first, seen.last)) uses.push(seen);
      if (seen?.kind !== 'mistake') continue;
      if (mistakes.some((earlier) => overlap(earlier, seen) && !givesWay(earlier, seen))) continue;
      const corrected = withCaseOf(seen.first, seen.corrected);
      mistakes = [...mistakes.filter((earlier) => !overlap(earlier, seen)), { ...seen, corrected }];
      mend(
        tokens.filter(({ start }) => start >= seen.first.start && start <= seen.last.start),
        corrected,
        context,
      );
    }
  }
  return [
    ...mistakes.toSorted((a, b) => a.first.start - b.first.start),
    ...uses.filter((use) => !mistakes.some((found) => overlap(found, use))),
  ];
}

/** Runs every rule over the sentences of `text`. Speech has no spelling, so none is reported. */
export function applyRules(
  text: string,
  sentences: Token[][],
  context: Context,
  spoken: boolean,
): CheckResult {
  const findings: Finding[] = [];
  const uses = new Map<string, ConceptUse>();
  for (const seen of sentences.flatMap((tokens) => observe(tokens, context))) {
    const { start } = seen.first;
    const original = text.slice(start, seen.last.end);
    const { concept } = seen.kind === 'correct' ? seen : seen.lesson;
    if (spoken && isWritingOnly(concept)) continue;
    if (seen.kind === 'correct') {
      if (!uses.has(concept)) uses.set(concept, { concept, evidence: original });
    } else if (seen.corrected !== original) {
      const { hint, rule, type = 'grammar', certain = true } = seen.lesson;
      findings.push({
        start,
        original,
        corrected: seen.corrected,
        type,
        concept,
        hint,
        source: 'rule',
        rule,
        certain,
      });
    }
  }
  // One right use beside a wrong one does not show that the concept is known.
  for (const { concept } of findings) uses.delete(concept);
  return { findings, usedCorrectly: [...uses.values()] };
}

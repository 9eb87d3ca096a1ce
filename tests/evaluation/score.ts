export interface ScoredLine {
  id: string;
  text: string;
  /** One for each human corrector; equal to `text` where they left it alone. */
  references: string[];
  corrected: string;
}

/** Percentages, null where there was nothing to count, and then what each is a share of. */
interface Scores {
  caught: number | null;
  precision: number | null;
  false_alarms: number | null;
  wrong_lines: number;
  edits: number;
  clean_lines: number;
}

function countWords(text: string) {
  const counts = new Map<string, number>();
  for (const word of text
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? []) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

/** The words that `text` has more of than `other`, each behind `sign`. */
function surplus(sign: string, text: string, other: string) {
  const others = countWords(other);
  return [...countWords(text)]
    .filter(([word, count]) => count > (others.get(word) ?? 0))
    .map(([word]) => sign + word);
}

/** The words that were added or, for a pure deletion, removed. */
function editsMade({ text, corrected }: ScoredLine) {
  const added = surplus('+', corrected, text);
  return added.length > 0 ? added : surplus('-', text, corrected);
}

/** To one decimal place, with an exact half going to the even digit, as Python rounds. */
function share(flags: boolean[]) {
  if (flags.length === 0) return null;
  const percent = (100 * flags.filter(Boolean).length) / flags.length;
  return Number((percent % 1 === 0.25 ? percent - 0.01 : percent).toFixed(1));
}

/** Compares words without case or punctuation, so it suits languages written with spaces. */
export function score(lines: ScoredLine[], styleOnly: ReadonlySet<string> = new Set()): Scores {
  const caught: boolean[] = [];
  const right: boolean[] = [];
  const clean: { correctors: number; changed: boolean }[] = [];
  for (const line of lines) {
    const { id, text, references } = line;
    const allowed = new Set(
      references.flatMap((fixed) => [...surplus('+', fixed, text), ...surplus('-', text, fixed)]),
    );
    const made = editsMade(line).map((edit) => allowed.has(edit));
    right.push(...made);
    if (references.every((fixed) => fixed === text)) {
      clean.push({ correctors: references.length, changed: made.length > 0 });
    } else if (!references.includes(text) && !styleOnly.has(id)) {
      caught.push(made.includes(true));
    }
  }
  // One corrector misses many errors, so false alarms are counted on the best-checked lines.
  const most = clean.reduce((max, { correctors }) => Math.max(max, correctors), 0);
  const alarms = clean
    .filter(({ correctors }) => correctors === most)
    .map(({ changed }) => changed);
  return {
    caught: share(caught),
    precision: share(right),
    false_alarms: share(alarms),
    wrong_lines: caught.length,
    edits: right.length,
    clean_lines: alarms.length,
  };
}

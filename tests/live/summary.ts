import type { CorrectionRecord } from '@/lib/core/correction';
import type { TutorTurn } from '@/lib/core/ports/tutor';

const OUTCOMES = {
  valid: 'valid first time',
  repaired: 'repaired',
  salvaged: 'salvaged',
  'safe-line': 'fell back',
};

function printCounts(values: string[]) {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  for (const [value, count] of [...counts].sort(([, a], [, b]) => b - a)) {
    console.log(`  ${count} × ${value}`);
  }
}

/** `sent` also counts the turns that ended in a fault, and so got no answer. */
function tally(turns: TutorTurn[], sent: number) {
  const answered = Object.entries(OUTCOMES).map(([outcome, label]) => ({
    label,
    count: turns.filter((turn) => turn.outcome === outcome).length,
  }));
  return [...answered, { label: 'failed', count: sent - turns.length }];
}

/** After each turn, so that a run that is stopped early still says something. */
export function printTotals(turns: TutorTurn[], sent: number) {
  const counts = tally(turns, sent).map(({ label, count }) => `${count} ${label}`);
  console.log(`  After ${sent}: ${counts.join(', ')}`);
}

export function printTurns(turns: TutorTurn[], sent: number) {
  console.log(`\n## ${sent} turns\n`);
  for (const { label, count } of tally(turns, sent)) {
    console.log(`${label.padEnd(18)}${count} (${Math.round((100 * count) / sent)}%)`);
  }
  const objections = turns.flatMap((turn) => turn.objections ?? []);
  if (objections.length > 0) console.log('\nValidation problems:');
  printCounts(objections.map((objection) => objection.replace(/"[^"]*"|“[^”]*”/g, '"…"')));
}

export function printVerdicts(records: CorrectionRecord[]) {
  console.log(`\n## ${records.length} corrections verified\n`);
  for (const { original, corrected, verdict, rule, error } of records) {
    console.log(`${original} → ${corrected}: ${verdict ?? 'failed'}. ${rule ?? error?.message}`);
  }
  printCounts(records.map(({ verdict }) => verdict ?? 'failed'));
}

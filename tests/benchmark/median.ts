export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

/** Runs the measurements in turn, so that a busy moment hits them alike, and gives their medians. */
export async function alternate<Name extends string>(
  runs: number,
  measurements: Record<Name, (run: number) => Promise<number>>,
) {
  const entries = Object.entries(measurements) as [Name, (run: number) => Promise<number>][];
  const samples = new Map(entries.map(([name]) => [name, [] as number[]]));
  // The first round only warms up.
  for (let run = 0; run <= runs; run += 1) {
    for (const [name, measure] of entries) {
      const sample = await measure(run);
      if (run > 0) samples.get(name)!.push(sample);
    }
  }
  return Object.fromEntries([...samples].map(([name, values]) => [name, median(values)])) as Record<
    Name,
    number
  >;
}

/** Seeded and quick. `PROPERTY_RUNS=20000 PROPERTY_SEED=7 npm run test:unit` searches for longer. */
export const propertyRuns = {
  seed: Number(process.env.PROPERTY_SEED ?? 2026),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 100),
};

import { launchAparte } from '../support/aparte';
import { hasSavedPages, readSavedPages } from '../support/saved-pages';

/** The slowest of the saved pages, each read once and cold, as a learner's click would. */
export async function measurePageReading() {
  if (!hasSavedPages) return {};
  const aparte = await launchAparte();
  try {
    const results = await readSavedPages(await aparte.context.newPage());
    return { slowestPageMs: Math.max(...results.map(({ ms }) => ms)) };
  } finally {
    await aparte.close();
  }
}

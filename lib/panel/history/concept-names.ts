import { textOf } from '@/lib/i18n';
import { conceptName, conceptsOf } from '@/lib/languages/concepts';
import type { ConceptNames } from '@/lib/storage/history-search';

/** As History shows them, in the language of the interface. */
export function shownConceptNames(language: string): ConceptNames {
  return Object.fromEntries(
    conceptsOf(language).map(({ id }) => [id, textOf(conceptName(language, id))]),
  );
}

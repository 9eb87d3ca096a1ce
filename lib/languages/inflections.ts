import type { Inflection } from '@/lib/core/ports/inflection';
import { baseLanguage } from '@/lib/core/text/writing-rules';

const INFLECTIONS = import.meta.glob<Inflection>('./*/inflection.ts', {
  eager: true,
  import: 'inflection',
});

/** Null for a language whose words are found only as they were saved. */
export function inflectionOf(language: string): Inflection | null {
  return INFLECTIONS[`./${baseLanguage(language)}/inflection.ts`] ?? null;
}

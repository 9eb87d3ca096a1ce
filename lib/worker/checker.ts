import {
  createSpanishChecker,
  DICTIONARY_PATH,
  type SpanishChecker,
} from '@/lib/checker/spanish-checker';

let loading: Promise<SpanishChecker> | undefined;

/** Loads the dictionary on first use, and again after a failure. */
export function loadChecker(): Promise<SpanishChecker> {
  loading ??= fetch(DICTIONARY_PATH)
    .then(async (response) => createSpanishChecker(await response.arrayBuffer()))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

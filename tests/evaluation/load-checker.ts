import { createSpanishChecker, type SpanishChecker } from '@/lib/checker/spanish-checker';
import { packDictionary } from '@/modules/spanish-dictionary/pack-dictionary';

let dictionary: Promise<ArrayBuffer> | undefined;
let checker: Promise<SpanishChecker> | undefined;

/** The same bytes that the build ships. */
export function loadDictionary(): Promise<ArrayBuffer> {
  return (dictionary ??= packDictionary().then((bytes) => bytes.buffer));
}

export function loadSpanishChecker(): Promise<SpanishChecker> {
  return (checker ??= loadDictionary().then(createSpanishChecker));
}

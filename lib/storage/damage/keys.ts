/** The profile that a key belongs to. */
export function ownerOf(key: string): string | undefined {
  return /_(prof[a-z]*_[^_]+)/.exec(key)?.[1];
}

/** Whether it can be worked out or asked for again, so that losing it costs the learner nothing. */
export function isRemade(key: string): boolean {
  return /^(derived_|verification_cache_|answer_cache_|reading_help_|model_concessions$)|_index_\d+$/.test(
    key,
  );
}

/** The numbers of the keys that are `prefix` and a number, in order. */
export function numbersAfter(prefix: string, keys: Iterable<string>): number[] {
  return [...keys]
    .filter((key) => key.startsWith(prefix))
    .map((key) => Number(key.slice(prefix.length)))
    .filter(Number.isInteger)
    .sort((a, b) => a - b);
}

import { baseLanguage } from './writing-rules';

type Granularity = 'grapheme' | 'word' | 'sentence';

const segmenters = new Map<string, Intl.Segmenter>();

/** A locale that `Intl` accepts, whatever the tag. */
export function localeOf(language: string): string {
  const base = baseLanguage(language);
  return /^[a-z]{2,3}$/.test(base) ? base : 'en';
}

/** Made on first use and kept: making one loads the locale's rules. */
export function segmenterFor(language: string, granularity: Granularity): Intl.Segmenter {
  const locale = localeOf(language);
  const key = `${locale} ${granularity}`;
  const segmenter = segmenters.get(key) ?? new Intl.Segmenter(locale, { granularity });
  segmenters.set(key, segmenter);
  return segmenter;
}

import { remembering } from '../text/remembering';
import { readWording, type Word } from '../text/wording';
import { baseLanguage } from '../text/writing-rules';

/** By language, then by the list's text. */
const known = remembering((language: string) =>
  remembering((source: string) =>
    (source.match(/\S+/g) ?? []).map((group) =>
      group.split('=').map((phrase) => readWording(phrase, language).words),
    ),
  ),
);

export function groupsOf(source: string | undefined, language: string): Word[][][] {
  return known(baseLanguage(language))(source ?? '');
}

export function standsAt(phrase: Word[], words: Word[], index: number): boolean {
  return phrase.every(({ lower }, offset) => words[index + offset]?.lower === lower);
}

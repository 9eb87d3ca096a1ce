let names: Intl.DisplayNames | undefined;

interface LanguageChoices {
  language: string;
  variety: string;
  explanationLanguage: string;
}

/** The gaps that nearly every prompt has, filled with names that a model knows. */
export function languageValues(choices: LanguageChoices): Record<keyof LanguageChoices, string> {
  names ??= new Intl.DisplayNames('en', { type: 'language' });
  const nameOf = (tag: string): string => names?.of(tag) ?? tag;
  return {
    language: nameOf(choices.language),
    variety: nameOf(choices.variety),
    explanationLanguage: nameOf(choices.explanationLanguage),
  };
}

export const BUILT_IN_MODEL_NAME = 'Chrome’s built-in model';

/**
 * What to declare to Chrome for a lesson in `language`. The panel asks for the download and the
 * worker for answers with the same options, since Chrome judges availability by them.
 */
export function builtInOptions(language: string): LanguageModelCreateCoreOptions {
  // The instructions are always in English.
  const languages = [...new Set(['en', new Intl.Locale(language).language])];
  return {
    expectedInputs: [{ type: 'text', languages }],
    expectedOutputs: [{ type: 'text', languages }],
  };
}

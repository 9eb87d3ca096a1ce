// Only the file names are read, so that the panel never loads a script.
const SCRIPT_FILES = Object.keys(import.meta.glob('./scripts/*.ts'));

/** Whether the offline tutor can play this scene. Its scripts are all in Spanish. */
export function hasScript(language: string, scenarioId: string): boolean {
  return language === 'es' && SCRIPT_FILES.includes(`./scripts/${scenarioId}.ts`);
}

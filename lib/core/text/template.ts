/** Fills `{{name}}` gaps in one pass, so that a value is never read as a template itself. */
export function fillTemplate(template: string, values: Record<string, string>): string {
  return template.trim().replace(/\{\{(\w+)\}\}/g, (_gap, name: string) => {
    const value = values[name];
    if (value === undefined) throw new Error(`No value for {{${name}}}`);
    return value;
  });
}

/** Drops reasoning, whether or not its opening tag was sent, and reasoning that never ended. */
export function withoutReasoning(text: string): string {
  // An answer may quote the tag; reasoning never starts as JSON does.
  if (/^\s*\{\s*"/.test(text) && !/<\/think(ing)?>\s*(```\w*\s*)?\{/.test(text)) return text;
  return text.replace(/^[^]*<\/think(ing)?>/, '').replace(/<think(ing)?>[^]*$/, '');
}

function endOfObject(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at += 1) {
    const character = text[at];
    if (inString && character === '\\') at += 1;
    else if (character === '"') inString = !inString;
    else if (!inString && character === '{') depth += 1;
    else if (!inString && character === '}' && --depth === 0) return at + 1;
  }
  return -1;
}

/** The last whole JSON object in a model's answer, wherever fences or prose have put it. */
export function findJsonObject(answer: string): Record<string, unknown> | null {
  const text = withoutReasoning(answer);
  let found: Record<string, unknown> | null = null;
  for (let start = text.indexOf('{'); start !== -1;) {
    let next = start + 1;
    const end = endOfObject(text, start);
    try {
      if (end !== -1) {
        found = JSON.parse(text.slice(start, end)) as Record<string, unknown>;
        next = end;
      }
    } catch {
      // Braces in prose: look further on.
    }
    start = text.indexOf('{', next);
  }
  return found;
}

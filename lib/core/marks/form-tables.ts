const MOST_REMEMBERED = 20_000;

/** Tables are parsed on first use, since every language's are imported when the worker starts. */
export function lazily<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** A page repeats most of its words. */
export function remembered<Value>(read: (word: string) => Value): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(word, (value = read(word)));
    }
    return value;
  };
}

export function splitList(list: string): string[] {
  return list.split(/\s+/).filter(Boolean);
}

export function oneOf(list: string): (word: string | undefined) => boolean {
  const words = lazily(() => new Set(splitList(list)));
  return (word) => word !== undefined && words().has(word);
}

/** Reads "go: went gone; be: am is", and gives the heads that list a form. `-` is the empty text. */
export function formTable(table: string): (form: string) => readonly string[] {
  const heads = lazily(() => {
    const found = new Map<string, string[]>();
    for (const row of table.split(';')) {
      const [listed = [], forms = []] = row
        .split(':')
        .map((part) => splitList(part).map((each) => (each === '-' ? '' : each)));
      for (const form of forms) found.set(form, [...(found.get(form) ?? []), ...listed]);
    }
    return found;
  });
  return (form) => heads().get(form) ?? [];
}

/** A stem with each of a list of endings, for writing a table. */
export function joined(stem: string, endings: string): string {
  return endings.replace(/\S+/g, `${stem}$&`);
}

const LONGEST_ENDING = 12;

/** Reads "y: ies ied", and swaps each ending that a word has, the longest first. */
export function endingRules(table: string, shortestStem = 2): (word: string) => string[] {
  const listedFor = formTable(table);
  return (word) => {
    const lemmas: string[] = [];
    for (let at = Math.max(shortestStem, word.length - LONGEST_ENDING); at <= word.length; at++) {
      for (const listed of listedFor(word.slice(at))) lemmas.push(word.slice(0, at) + listed);
    }
    return lemmas;
  };
}

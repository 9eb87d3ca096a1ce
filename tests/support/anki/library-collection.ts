import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { AnkiCollection } from './memory-collection';

/** A collection kept by Anki's own library, in the Python that has it. */
export function openLibraryCollection(python: string): AnkiCollection {
  const script = resolve(import.meta.dirname, '../../anki/collection.py');
  const child = spawn(python, [script], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async perform(action, params) {
      child.stdin.write(`${JSON.stringify([action, params])}\n`);
      const { result, error } = JSON.parse((await lines.next()).value);
      if (error !== null) throw new Error(error);
      return result;
    },
    async close() {
      child.stdin.end();
      await once(child, 'exit');
    },
  };
}

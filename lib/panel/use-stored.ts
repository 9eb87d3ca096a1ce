import { useEffect, useState } from 'react';
import { onStorageChange } from '@/lib/storage/chrome-area';
import type { Reader } from '@/lib/storage/store';
import { afterFirstPaint } from './first-paint';
import { reader } from './reader';

/**
 * Keeps what `load` reads up to date: it runs again whenever a key that it read changes.
 * `load` must keep its identity (`useCallback`). Undefined until its first result.
 */
export function useStored<Value>(load: (reader: Reader) => Promise<Value>): Value | undefined {
  const [result, setResult] = useState<{ value: Value } | { error: unknown }>();

  useEffect(() => {
    const keys = new Set<string>();
    let latest = 0;
    const watched: Reader = {
      get(stored) {
        keys.add(stored.key);
        return reader.get(stored);
      },
    };
    function refresh(): void {
      const run = (latest += 1);
      afterFirstPaint()
        .then(() => load(watched))
        .then(
          (value) => run === latest && setResult({ value }),
          (error: unknown) => run === latest && setResult({ error }),
        );
    }
    refresh();
    const stop = onStorageChange((changes) => {
      if (Object.keys(changes).some((key) => keys.has(key))) refresh();
    });
    return () => {
      latest += 1;
      stop();
    };
  }, [load]);

  if (result && 'error' in result) throw result.error;
  return result?.value;
}

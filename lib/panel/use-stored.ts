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
    let [isReading, isStale, isStopped] = [false, false, false];
    const watched: Reader = {
      get(stored) {
        keys.add(stored.key);
        return reader.get(stored);
      },
    };
    // One read at a time, or the batches of an import would pile up reads of the whole list.
    function refresh(): void {
      isStale = isReading;
      if (isReading) return;
      isReading = true;
      afterFirstPaint()
        .then(() => load(watched))
        .then(
          (value) => settle({ value }),
          (error: unknown) => settle({ error }),
        );
    }
    function settle(outcome: { value: Value } | { error: unknown }): void {
      isReading = false;
      if (isStopped) return;
      if (isStale) refresh();
      else setResult(outcome);
    }
    refresh();
    const stop = onStorageChange((changes) => {
      if (Object.keys(changes).some((key) => keys.has(key))) refresh();
    });
    return () => {
      isStopped = true;
      stop();
    };
  }, [load]);

  if (result && 'error' in result) throw result.error;
  return result?.value;
}

import { useCallback, useEffect, useState } from 'react';
import { request } from '../worker';

interface SavedKeys {
  /** The servers that have a key. The keys themselves never leave the worker. */
  origins: string[];
  refresh(): void;
  forget(origin: string): Promise<void>;
}

export function useSavedKeys(): SavedKeys {
  const [origins, setOrigins] = useState<string[]>([]);
  const refresh = useCallback(() => {
    // Without the list, the form merely asks for a key that is already saved.
    request('model.keys', null).then(setOrigins, () => undefined);
  }, []);
  useEffect(refresh, [refresh]);
  return {
    origins,
    refresh,
    forget: (origin) => request('model.forgetKey', { origin }).then(refresh),
  };
}

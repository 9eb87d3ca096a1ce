/** The part of `chrome.storage.local` that Aparte uses. One `set` lands whole or not at all. */
export interface StorageArea {
  get(keys: string[]): Promise<Record<string, unknown>>;
  set(values: Record<string, unknown>): Promise<void>;
  remove(keys: string[]): Promise<void>;
  getKeys(): Promise<string[]>;
}

export type ReadableArea = Pick<StorageArea, 'get' | 'getKeys'>;

/** Storage for running the engine outside a browser. */
export function createMemoryArea(initial: Record<string, unknown> = {}): StorageArea {
  const stored = new Map(
    Object.entries(initial).map(([key, value]) => [key, JSON.stringify(value)]),
  );
  return {
    get: async (keys) =>
      Object.fromEntries(
        keys.flatMap((key) => {
          const json = stored.get(key);
          return json === undefined ? [] : [[key, JSON.parse(json)]];
        }),
      ),
    set: async (values) => {
      for (const [key, value] of Object.entries(values)) stored.set(key, JSON.stringify(value));
    },
    remove: async (keys) => keys.forEach((key) => stored.delete(key)),
    getKeys: async () => [...stored.keys()],
  };
}

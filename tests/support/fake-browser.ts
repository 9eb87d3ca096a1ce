import { fakeBrowser } from 'wxt/testing/fake-browser';

// Node 20 has no navigator.
globalThis.navigator ??= { languages: ['en'] } as unknown as Navigator;

// Nor has it a localStorage, whose items are its own keys.
const storage = {
  getItem(this: Record<string, string>, key: string) {
    return this[key] ?? null;
  },
  setItem(this: Record<string, string>, key: string, value: string) {
    this[key] = value;
  },
  removeItem(this: Record<string, string>, key: string) {
    Reflect.deleteProperty(this, key);
  },
};
if (typeof document === 'undefined')
  Object.defineProperty(globalThis, 'localStorage', {
    value: Object.create(storage),
    configurable: true,
  });

// The fake has no ports. A test can spy on this one to see a request being stopped.
fakeBrowser.runtime.connect = (() => ({ disconnect() {} })) as typeof fakeBrowser.runtime.connect;

// Nor has it `getKeys`.
fakeBrowser.storage.local.getKeys = async () =>
  Object.keys(await fakeBrowser.storage.local.get(null));

export { fakeBrowser as browser };

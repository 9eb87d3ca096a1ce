import { fakeBrowser } from 'wxt/testing/fake-browser';

// Node 20 has no navigator.
globalThis.navigator ??= { languages: ['en'] } as unknown as Navigator;

// The fake has no ports. A test can spy on this one to see a request being stopped.
fakeBrowser.runtime.connect = (() => ({ disconnect() {} })) as typeof fakeBrowser.runtime.connect;

// Nor has it `getKeys`.
fakeBrowser.storage.local.getKeys = async () =>
  Object.keys(await fakeBrowser.storage.local.get(null));

export { fakeBrowser as browser };

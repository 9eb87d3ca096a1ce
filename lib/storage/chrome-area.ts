import { browser } from 'wxt/browser';
import type { StorageArea } from './area';

export const chromeArea: StorageArea = {
  get: (keys) => browser.storage.local.get(keys),
  set: (values) => browser.storage.local.set(values),
  remove: (keys) => browser.storage.local.remove(keys),
  getKeys: () => browser.storage.local.getKeys(),
};

export type StorageChanges = Record<string, { newValue?: unknown }>;

/** Returns the function that stops listening. */
export function onStorageChange(listener: (changes: StorageChanges) => void): () => void {
  browser.storage.local.onChanged.addListener(listener);
  return () => browser.storage.local.onChanged.removeListener(listener);
}

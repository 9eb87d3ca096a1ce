import { browser } from 'wxt/browser';

/** The polyfill's types stopped before this call was added. */
interface GuardedArea {
  setAccessLevel(options: { accessLevel: 'TRUSTED_CONTEXTS' }): Promise<void>;
}

/** Keeps the API key and the learner's data from any script that runs inside a web page. */
export function closeStorageToPages(): Promise<void> {
  const area = browser.storage.local as unknown as GuardedArea;
  return area.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' });
}

import { act, renderHook } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { chromeArea } from '@/lib/storage/chrome-area';
import type { StoredDocument } from '@/lib/storage/document';
import { settingsDocument } from '@/lib/storage/documents';
import { apiKeysDocument } from '@/lib/storage/model-documents';
import { createStore } from '@/lib/storage/store';
import { settle } from '@/tests/support/fake-worker';
import { downloadFile } from '../download';
import { useSetAside } from './notices';
import { saveSetAside, useCanExportSetAside } from './set-aside';

vi.mock('../download');

async function damage(stored: StoredDocument<unknown>, text: string) {
  await browser.storage.local.set({ [stored.key]: text });
  await createStore(chromeArea).transact((transaction) => transaction.get(stored));
  await settle();
}

it('reports each unreadable value as it is found, and offers to export all but API keys', async () => {
  const { result } = renderHook(() => ({
    reported: useSetAside().map(({ key }) => key),
    canExport: useCanExportSetAside(),
  }));
  await act(settle);
  await act(() => damage(apiKeysDocument, 'sk-secret'));
  expect(result.current).toEqual({ reported: ['api_keys'], canExport: false });
  await act(() => damage(settingsDocument, 'garbled'));
  expect(result.current).toEqual({ reported: ['api_keys', 'settings'], canExport: true });

  await saveSetAside();
  const text = vi.mocked(downloadFile).mock.lastCall![2].join('');
  expect(text).toContain('garbled');
  expect(text).not.toContain('sk-secret');
});

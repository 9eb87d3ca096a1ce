import { act, renderHook, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { chromeArea } from '@/lib/storage/chrome-area';
import { jobsDocument } from '@/lib/storage/documents';
import type { Reader } from '@/lib/storage/store';
import { useStored } from './use-stored';

it('reads once more after a burst of changes, and never shows what it overtook', async () => {
  const endings: ((value: string) => void)[] = [];
  const load = vi.fn(async (reader: Reader) => {
    await reader.get(jobsDocument);
    return new Promise<string>((resolve) => endings.push(resolve));
  });
  const { result } = renderHook(() => useStored(load));
  await waitFor(() => expect(endings).toHaveLength(1));
  for (const burst of [1, 2, 3]) await chromeArea.set({ [jobsDocument.key]: { jobs: [], burst } });

  await act(async () => endings[0]!('stale'));
  await waitFor(() => expect(endings).toHaveLength(2));
  expect(result.current).toBeUndefined();
  await act(async () => endings[1]!('fresh'));
  expect(result.current).toBe('fresh');
  expect(load).toHaveBeenCalledTimes(2);
});

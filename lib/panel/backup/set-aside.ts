import { fileName } from '@/lib/export/dates';
import { JSON_MIME_TYPE } from '@/lib/export/json-file';
import { writeSetAside } from '@/lib/export/set-aside';
import { chromeArea } from '@/lib/storage/chrome-area';
import { setAsideDocument } from '@/lib/storage/set-aside';
import { isExportable } from '@/lib/storage/set-aside-values';
import type { Reader } from '@/lib/storage/store';
import { downloadFile } from '../download';
import { useStored } from '../use-stored';

async function readCanExport(reader: Reader): Promise<boolean> {
  // Read only so that a value set aside later is noticed.
  await reader.get(setAsideDocument);
  return (await chromeArea.getKeys()).some(isExportable);
}

export function useCanExportSetAside(): boolean {
  return useStored(readCanExport) ?? false;
}

export async function saveSetAside(): Promise<void> {
  const name = fileName('unreadable-data', 'json', new Date());
  downloadFile(name, JSON_MIME_TYPE, [await writeSetAside(chromeArea)]);
}

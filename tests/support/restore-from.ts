import { commitRestore } from '@/lib/engine/backup/commit-restore';
import { beginRestore, stageRestore } from '@/lib/engine/backup/stage-restore';
import { planRestore } from '@/lib/export/backup/plan';
import { readBackup } from '@/lib/export/backup/read';
import type { NodeEngine } from './node-engine';

/** Restores the text of a backup, and waits for all that follows. */
export async function restoreFrom({ ports, settle }: NodeEngine, backup: string) {
  const { chunks, ending } = await planRestore(ports.store, await readBackup(new Blob([backup])));
  const restoreId = await beginRestore(ports);
  for (const chunk of chunks) await stageRestore(ports, { restoreId, chunk });
  await commitRestore(ports, { restoreId, ending });
  await settle();
}

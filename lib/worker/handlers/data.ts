import { commitRestore } from '@/lib/engine/backup/commit-restore';
import { abandonRestore, beginRestore, stageRestore } from '@/lib/engine/backup/stage-restore';
import { deleteCorrection, undoDeleteCorrection } from '@/lib/engine/corrections/delete';
import type { Ports } from '@/lib/engine/ports';
import { dismissSetAside } from '@/lib/engine/set-aside';
import type { HandlersFor } from '@/lib/messaging/define';
import type { dataRequests } from '@/lib/messaging/requests/data';

export function dataHandlers(ports: Ports): HandlersFor<typeof dataRequests> {
  return {
    'history.delete': (input) => deleteCorrection(ports, input),
    'history.undo-delete': (input) => undoDeleteCorrection(ports, input),
    'restore.begin': () => beginRestore(ports),
    'restore.stage': (input) => stageRestore(ports, input),
    'restore.commit': (input) => commitRestore(ports, input),
    'restore.abandon': (restoreId) => abandonRestore(ports, restoreId),
    'set-aside.dismiss': () => dismissSetAside(ports),
  };
}

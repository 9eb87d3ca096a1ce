import { isAwaitingCheck, type CorrectionRecord } from '@/lib/core/correction';
import { reinsertItem } from '@/lib/storage/collection-merge';
import { removeItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { enqueue } from '../jobs/enqueue';
import { requireProfile } from '../lookup';
import type { Ports } from '../ports';
import type { CorrectionRef } from './change';

/** Returns the record, which is all that an undo needs; null if it was already gone. */
export function deleteCorrection(
  ports: Ports,
  { profileId, correctionId }: CorrectionRef,
): Promise<CorrectionRecord | null> {
  return ports.store.transact(async (transaction) => {
    await requireProfile(transaction, profileId);
    const [removed] = await removeItems(transaction, correctionHistory(profileId), [correctionId]);
    if (!removed) return null;
    await enqueue(ports, transaction, { kind: 'reconcile-correction', profileId, correctionId });
    return removed;
  });
}

export function undoDeleteCorrection(
  ports: Ports,
  { profileId, record }: { profileId: string; record: CorrectionRecord },
): Promise<void> {
  return ports.store.transact(async (transaction) => {
    await requireProfile(transaction, profileId);
    await reinsertItem(transaction, correctionHistory(profileId), record);
    const subject = { profileId, correctionId: record.id };
    await enqueue(ports, transaction, { kind: 'reconcile-correction', ...subject });
    // A check that ended while the record was gone had nowhere to put its verdict.
    if (isAwaitingCheck(record)) await enqueue(ports, transaction, { kind: 'verify', ...subject });
  });
}

import type { Profile } from '@/lib/core/profile';
import { planImport, type Counts } from '@/lib/export/backup/plan';
import { readCorrectionsFile } from '@/lib/export/corrections/json';
import { correctionHistory } from '@/lib/storage/correction-history';
import { carryOut } from '../backup/carry-out';
import { reader } from '../reader';

/** Merges a JSON export into the profile's history, all or nothing. */
export async function importHistory(
  { id: profileId, language }: Profile,
  file: Blob,
): Promise<Counts> {
  const items = await readCorrectionsFile(file, language);
  const plan = await planImport(reader, {
    profileId,
    collection: correctionHistory(profileId),
    items,
  });
  if (plan.chunks.length > 0) await carryOut(plan);
  return plan.changes[0] as Counts;
}

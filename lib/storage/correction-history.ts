import { correctionRecordSchema, type CorrectionRecord } from '@/lib/core/correction';
import type { Collection } from './collection';

export function correctionHistory(profileId: string): Collection<CorrectionRecord> {
  return {
    key: `correction_history_${profileId}`,
    field: 'corrections',
    item: correctionRecordSchema,
    createdAt: (record) => record.timestamp,
    updatedAt: (record) => record.updated_at,
  };
}

import { Check, CircleAlert, CircleDashed, Ear, Equal, Undo2, type LucideIcon } from 'lucide-react';
import type { CorrectionRecord } from '@/lib/core/correction';

export interface Standing {
  label: string;
  icon: LucideIcon;
  colour: string;
}

/** Where a correction stands, in the few words of its badge. */
export function standingOf(record: CorrectionRecord): Standing {
  const quiet = 'text-muted';
  const good = 'text-accent';
  if (record.user_feedback === 'disagree')
    return { label: 'You disagreed', icon: Undo2, colour: quiet };
  if (record.verdict === 'overturned')
    return { label: 'You were right', icon: Undo2, colour: good };
  if (record.verdict === 'ambiguous') return { label: 'Both are fine', icon: Equal, colour: good };
  if (record.source === 'rule') return { label: 'Grammar rule', icon: Check, colour: good };
  if (record.verdict === 'confirmed') return { label: 'Verified', icon: Check, colour: good };
  if (record.status === 'failed')
    return { label: 'Not checked', icon: CircleAlert, colour: 'text-danger' };
  if (record.correction_type === 'pronunciation')
    return { label: 'Not checked', icon: Ear, colour: quiet };
  return { label: 'Checking…', icon: CircleDashed, colour: quiet };
}

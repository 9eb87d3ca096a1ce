import type { CorrectionRecord, CorrectionType } from '@/lib/core/correction';

export const TYPE_LABELS: Record<CorrectionType, string> = {
  grammar: 'Grammar',
  vocabulary: 'Vocabulary',
  pronunciation: 'Pronunciation',
  style_register: 'Style and register',
};

export const VERDICT_LABELS = {
  confirmed: 'Verified',
  ambiguous: 'Both are fine',
  overturned: 'Overturned',
  unchecked: 'Not checked',
} as const;

export function verdictLabel({ verdict }: CorrectionRecord): string {
  return VERDICT_LABELS[verdict ?? 'unchecked'];
}

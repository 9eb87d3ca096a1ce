import { create } from 'zustand';
import type { SavedWord } from '@/lib/core/word';
import type { ShownText } from '@/lib/i18n/coded-text';

export type Deletion = { kind: 'deleted' | 'restored'; words: SavedWord[] };
/** What last happened to the list. */
export type Report = Deletion | { kind: 'imported'; text: ShownText };

const useReports = create<Record<string, Report | null>>(() => ({}));

/** It outlives the list's screen, since it holds the only copy of what was deleted. */
export function useListReport(profileId: string): [Report | null, (report: Report | null) => void] {
  const report = useReports((reports) => reports[profileId] ?? null);
  return [report, (next) => useReports.setState({ [profileId]: next })];
}

import type { CodedText } from '@/lib/i18n/coded-text';
import { coded } from '@/lib/i18n/english';
import type { Loss } from '@/lib/export/backup/format';

const KINDS = [
  [/^correction_history_/, 'corrections'],
  [/^words_/, 'words'],
  [/^profiles$/, 'profiles'],
  [/^conversation_list_/, 'list'],
  [/^(conversation|messages_of)_/, 'messages'],
  [/^(own_scenes|courses)_/, 'scenes'],
  [/^memory_/, 'notes'],
  [/settings$/, 'settings'],
  [/^api_keys$/, 'keys'],
  [/^draft_/, 'draft'],
] as const;
const COUNTED = ['corrections', 'words', 'profiles', 'messages', 'scenes', 'notes'] as const;

/** What was lost, as the learner knows it: "2 corrections", "a detail of a saved word". */
export function describeLosses(losses: readonly Loss[]): CodedText[] {
  const counts = new Map<(typeof COUNTED)[number], number>();
  const others = new Map<string, CodedText>();
  for (const { key, items, details } of losses) {
    const kind = KINDS.find(([pattern]) => pattern.test(key))?.[1] ?? 'other';
    const counted = COUNTED.find((each) => each === kind);
    if (counted && items) counts.set(counted, (counts.get(counted) ?? 0) + items);
    const isPart = items === undefined || (!counted && items > 0);
    if (isPart) others.set(kind, coded('backup.setAside.part', { kind }));
    else if (details) others.set(`${kind} detail`, coded('backup.setAside.detail', { kind }));
  }
  const items = [...counts].map(([kind, count]) => coded(`backup.items.${kind}`, { count }));
  return [...items, ...others.values()];
}

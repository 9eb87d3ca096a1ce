import { CLOCK_SLACK_MS, putEarliest, wasAhead } from '@/lib/core/clock';
import { dayOf } from '@/lib/core/memory/day';
import { redated, timesIn } from '@/lib/core/memory/redate';
import type { Contents } from './format';

/** What a clock that was ahead has dated in a backup would otherwise win against every later change. */
export function withBelievableTimes<Backup extends Contents & { createdAt: string }>(
  backup: Backup,
  now: number,
): Backup {
  if (Date.parse(backup.createdAt) <= now + CLOCK_SLACK_MS) return backup;
  const { profiles, conversations, lists } = backup;
  const found = timesIn([profiles, conversations, lists.map(({ items }) => items)]);
  const times = [...new Set(found)].sort((a, b) => a - b);
  if (!wasAhead(times, now)) return backup;
  const [moves, { timeZone }] = [putEarliest(times, now), Intl.DateTimeFormat().resolvedOptions()];
  const moved = <Value>(value: Value): Value => redated(value, moves, (at) => dayOf(at, timeZone));
  return {
    ...backup,
    ...moved({ profiles, conversations }),
    lists: lists.map((list) => ({ ...list, items: moved(list.items) })),
  };
}

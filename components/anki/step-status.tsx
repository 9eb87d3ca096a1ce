import type { ReactNode } from 'react';
import { formatDate, textOf } from '@/lib/i18n';
import { coded, joined } from '@/lib/i18n/english';
import type { AnkiStatus } from '@/lib/panel/anki/use-anki';

/** Whether Anki is up to date, and when sending last worked. */
export function StepStatus({ status }: { status: AnkiStatus }): ReactNode {
  const { isInStep, fault, last } = status;
  const when = last && formatDate(last.at, { dateStyle: 'medium', timeStyle: 'short' });
  const text = joined([
    isInStep && coded(fault || !last ? 'anki.waiting' : 'anki.inStep'),
    when !== null && coded('anki.lastSent', { when }),
  ]);
  return <p className="order-last w-full text-xs text-muted empty:hidden">{textOf(text)}</p>;
}

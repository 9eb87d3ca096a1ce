import type { ReactNode } from 'react';
import { highlightName, MARK_STATES, type MarkState } from '@/lib/core/marks/mark';
import { t } from '@/lib/i18n';

function paint(sample: HTMLElement | null, state: MarkState): (() => void) | undefined {
  if (!sample) return undefined;
  const range = new Range();
  range.selectNodeContents(sample);
  CSS.highlights.set(highlightName(state), new Highlight(range));
  return () => void CSS.highlights.delete(highlightName(state));
}

/** Painted by the very rules that paint the page, so that the two cannot differ. */
export function Legend(): ReactNode {
  return (
    <ul aria-label={t('marks.legend')} className="flex flex-wrap gap-x-3 gap-y-1.5">
      <link rel="stylesheet" href="/marks.css" precedence="default" />
      {MARK_STATES.map((state) => (
        <li key={state} ref={(sample) => paint(sample, state)} title={t(`marks.${state}`)}>
          {t(`marks.legend.${state}`)}
        </li>
      ))}
    </ul>
  );
}

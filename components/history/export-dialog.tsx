import { Braces, Languages, Layers, Printer, Table, type LucideIcon } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { t, textOf } from '@/lib/i18n';
import { coded, joined } from '@/lib/i18n/english';
import { useProfile } from '@/lib/panel/app-state';
import {
  exportHistory,
  type Exported,
  type ExportFormat,
} from '@/lib/panel/history/export-history';
import { isFiltered, NO_FILTER, useHistoryView } from '@/lib/panel/history/use-history';
import { useAction } from '@/lib/panel/use-action';
import { Dialog } from '../ui/dialog';
import { SelectField } from '../ui/fields';
import { FailureNotice, Notice } from '../ui/notice';

const CHOICES: { format: ExportFormat; icon: LucideIcon }[] = [
  { format: 'csv', icon: Table },
  { format: 'anyAnki', icon: Languages },
  { format: 'anki', icon: Layers },
  { format: 'json', icon: Braces },
  { format: 'sheet', icon: Printer },
];

function ExportReport({ format, name, count, leftOut }: Exported): ReactNode {
  const report = joined([
    coded('history.export.saved', { count, name }),
    leftOut > 0 && coded('history.export.leftOut', { count: leftOut }),
    format !== 'csv' && format !== 'json' && coded(`history.export.${format}.next`),
  ]);
  return <Notice tone="good">{textOf(report)}</Notice>;
}

interface ExportDialogProps {
  matching: number;
  total: number;
  onClose: () => void;
}

export function ExportDialog({ matching, total, onClose }: ExportDialogProps): ReactNode {
  const id = useId();
  const profile = useProfile();
  const filter = useHistoryView((view) => view.filter);
  const canNarrow = isFiltered(filter) && matching > 0;
  const [scope, setScope] = useState(canNarrow ? 'filter' : 'all');
  const [exported, setExported] = useState<Exported | null>(null);
  const exporting = useAction();
  async function save(format: ExportFormat): Promise<void> {
    setExported(null);
    setExported(await exportHistory(profile, scope === 'filter' ? filter : NO_FILTER, format));
  }
  return (
    <Dialog title={t('history.export.title')} onClose={onClose}>
      {canNarrow ? (
        <SelectField
          label={t('history.export.include')}
          value={scope}
          options={[
            { value: 'filter', label: t('history.export.filtered', { count: matching }) },
            { value: 'all', label: t('history.export.everything', { count: total }) },
          ]}
          onChange={setScope}
        />
      ) : (
        <p className="text-sm text-muted">{t('history.export.choose', { count: total })}</p>
      )}
      <div className="flex flex-col gap-2">
        {CHOICES.map(({ format, icon: Icon }) => (
          <div
            key={format}
            className="relative flex items-center gap-3 rounded-lg border border-line px-3 py-2 hover:border-edge"
          >
            <Icon aria-hidden className="size-5 shrink-0 text-accent" />
            <div>
              <button
                type="button"
                aria-describedby={id + format}
                aria-disabled={exporting.busy || undefined}
                onClick={() => exporting.busy || exporting.run(() => save(format))}
                className="font-medium after:absolute after:inset-0 aria-disabled:cursor-progress"
              >
                {t(`history.export.${format}`)}
              </button>
              <p id={id + format} className="text-xs text-muted">
                {t(`history.export.${format}.use`)}
              </p>
            </div>
          </div>
        ))}
      </div>
      {exporting.busy && <Notice>{t('history.export.preparing')}</Notice>}
      {exported && <ExportReport {...exported} />}
      <FailureNotice failure={exporting.failure} />
    </Dialog>
  );
}

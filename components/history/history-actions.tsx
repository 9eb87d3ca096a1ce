import { Download, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Counts } from '@/lib/export/backup/plan';
import { t, textOf } from '@/lib/i18n';
import { coded, joined } from '@/lib/i18n/english';
import { useProfile } from '@/lib/panel/app-state';
import { useAction } from '@/lib/panel/use-action';
import { SendToAnki } from '../anki/send-to-anki';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { FileButton } from '../ui/file-button';
import { FailureNotice, Notice } from '../ui/notice';

const ExportDialog = deferred(async () => (await import('./export-dialog')).ExportDialog);

function importReport({ added, updated, unchanged }: Counts): string {
  return textOf(
    joined([
      coded('history.import.added', { count: added }),
      updated > 0 && coded('history.import.updated', { count: updated }),
      unchanged > 0 && coded('history.import.unchanged', { count: unchanged }),
    ]),
  );
}

/** How many records there are, and the ways in and out for them. */
export function HistoryActions({
  matching,
  total,
}: {
  matching: number;
  total: number;
}): ReactNode {
  const profile = useProfile();
  const importing = useAction();
  const [imported, setImported] = useState<Counts | null>(null);
  const [isExporting, setExporting] = useState(false);
  async function importFile(file: File): Promise<void> {
    setImported(null);
    const { importHistory } = await import('@/lib/panel/history/import-history');
    setImported(await importHistory(profile, file));
  }
  return (
    <>
      <div className="-me-2 flex flex-wrap items-center justify-end gap-y-1">
        <p role="status" className="me-auto text-sm text-muted">
          {matching === total
            ? t('history.count', { count: total })
            : t('history.matching', { matching, total })}
        </p>
        <FileButton
          look="quiet"
          size="small"
          icon={Upload}
          busy={importing.busy}
          onFile={(file) => importing.run(() => importFile(file))}
        >
          {t('history.import')}
        </FileButton>
        <Button
          look="quiet"
          size="small"
          icon={Download}
          disabled={total === 0}
          onClick={() => setExporting(true)}
        >
          {t('history.export')}
        </Button>
        <SendToAnki kind="mistakes" look="quiet" />
      </div>
      {imported && (
        <Notice
          tone="good"
          actions={
            <Button size="small" onClick={() => setImported(null)}>
              {t('common.dismiss')}
            </Button>
          }
        >
          {importReport(imported)}
        </Notice>
      )}
      <FailureNotice failure={importing.failure} />
      {isExporting && <ExportDialog {...{ matching, total }} onClose={() => setExporting(false)} />}
    </>
  );
}

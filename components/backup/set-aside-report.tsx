import type { ReactNode } from 'react';
import type { Loss } from '@/lib/export/backup/format';
import { t, textOf } from '@/lib/i18n';
import { coded, joined } from '@/lib/i18n/english';
import { saveSetAside, useCanExportSetAside } from '@/lib/panel/backup/set-aside';
import { useAction } from '@/lib/panel/use-action';
import { request } from '@/lib/panel/worker';
import { Button } from '../ui/button';
import { failureText, Notice } from '../ui/notice';
import { describeLosses } from './set-aside-wording';

export function SetAsideReport({ entries }: { entries: (Loss & { reason: string })[] }): ReactNode {
  const acting = useAction();
  const canExport = useCanExportSetAside();
  const isNewer = entries.some(({ reason }) => reason === 'newer');
  const lost = describeLosses(entries);
  const report = joined([
    coded(isNewer ? 'backup.setAside.newer' : 'backup.setAside.unread', { count: entries.length }),
    lost.length > 0 && coded('backup.setAside.affected', { items: lost }),
    coded('backup.setAside.help'),
    acting.failure && failureText(acting.failure),
  ]);
  return (
    <Notice
      tone="problem"
      actions={
        <>
          {canExport && (
            <Button size="small" onClick={() => acting.run(saveSetAside)}>
              {t('backup.setAside.export')}
            </Button>
          )}
          <Button size="small" onClick={() => acting.run(() => request('set-aside.dismiss', null))}>
            {t('common.dismiss')}
          </Button>
        </>
      }
    >
      {textOf(report)}
    </Notice>
  );
}

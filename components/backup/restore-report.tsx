import type { ReactNode } from 'react';
import { t, textOf } from '@/lib/i18n';
import type { ShownText } from '@/lib/i18n/coded-text';
import { coded, joined } from '@/lib/i18n/english';
import { useAppState } from '@/lib/panel/app-state';
import { useJustRestored, type RestoreOutcome } from '@/lib/panel/backup/notices';
import { showScreen } from '@/lib/panel/navigation';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

function describe(
  { hasAdded, hasErased, hasSettings, staysForgotten, wasDamaged }: RestoreOutcome,
  usesServer: boolean,
): ShownText {
  return joined([
    coded(hasAdded ? 'backup.report.restored' : 'backup.report.nothingAdded'),
    wasDamaged && coded('backup.report.damaged'),
    staysForgotten && coded('backup.report.staysForgotten'),
    hasErased && coded('backup.report.erased'),
    !hasAdded && hasSettings && coded('backup.report.settings'),
    coded(usesServer ? 'backup.report.needsKey' : 'backup.report.noKey'),
  ]);
}

export function RestoreReport(outcome: RestoreOutcome): ReactNode {
  const usesServer = useAppState(({ settings }) => settings.tutor.kind === 'server');
  const dismiss = (): void => useJustRestored.setState(null);
  function connect(): void {
    dismiss();
    showScreen('connect');
  }
  return (
    <Notice
      tone="good"
      actions={
        <>
          {usesServer && (
            <Button size="small" onClick={connect}>
              {t('backup.report.checkConnection')}
            </Button>
          )}
          <Button size="small" onClick={dismiss}>
            {t('common.dismiss')}
          </Button>
        </>
      }
    >
      {textOf(describe(outcome, usesServer))}
    </Notice>
  );
}

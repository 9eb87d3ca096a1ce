import type { ReactNode } from 'react';
import { useJustRestored } from '@/lib/panel/backup/notices';
import { showScreen } from '@/lib/panel/navigation';
import { useSession } from '@/lib/panel/session';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

export function RestoreReport(): ReactNode {
  const usesServer = useSession(({ settings }) => settings.tutor.kind === 'server');
  const dismiss = (): void => useJustRestored.setState(false);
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
              Check the connection
            </Button>
          )}
          <Button size="small" onClick={dismiss}>
            Dismiss
          </Button>
        </>
      }
    >
      Your backup is restored. The API key was not included
      {usesServer ? ': if this browser does not have it yet, connect your model again.' : '.'}
    </Notice>
  );
}

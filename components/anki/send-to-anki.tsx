import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AnkiKind } from '@/lib/core/anki/sending';
import { t } from '@/lib/i18n';
import { useAnkiStatus } from '@/lib/panel/anki/use-anki';
import { useProfile } from '@/lib/panel/app-state';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { StepStatus } from './step-status';

const SendDialog = deferred(async () => (await import('./send-dialog')).SendDialog);

/** For a row of buttons that wraps. A list that is kept in step gets a line under the row. */
export function SendToAnki({ kind, look }: { kind: AnkiKind; look?: 'quiet' }): ReactNode {
  const list = { profileId: useProfile().id, kind };
  const status = useAnkiStatus(list);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look={look} size="small" icon={Send} onClick={() => setOpen(true)}>
        {t('anki.send')}
      </Button>
      {status?.isInStep && <StepStatus status={status} />}
      {isOpen && status && <SendDialog {...{ list, status }} onClose={() => setOpen(false)} />}
    </>
  );
}

import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AnkiList, SentCounts } from '@/lib/core/anki/sending';
import { t, textOf } from '@/lib/i18n';
import { coded, joined } from '@/lib/i18n/english';
import { sendToAnki, type AnkiStatus } from '@/lib/panel/anki/use-anki';
import { useAction } from '@/lib/panel/use-action';
import { request } from '@/lib/panel/worker';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField, Toggle } from '../ui/fields';
import { FailureNotice, Notice } from '../ui/notice';
import { StepStatus } from './step-status';

function report(counts: SentCounts): string {
  const parts = (['added', 'updated', 'suspended', 'unchanged'] as const)
    .filter((name) => counts[name] > 0)
    .map((name) => coded(`anki.${name}`, { count: counts[name] }));
  return parts.length > 0 ? textOf(joined(parts)) : t('anki.nothing');
}

interface SendDialogProps {
  list: AnkiList;
  status: AnkiStatus;
  onClose: () => void;
}

export function SendDialog({ list, status, onClose }: SendDialogProps): ReactNode {
  const [address, setAddress] = useState(status.address);
  const [apiKey, setApiKey] = useState('');
  const [sent, setSent] = useState<SentCounts | null>(null);
  const [triedAfter, setTriedAfter] = useState(status.last?.at);
  const sending = useAction();
  const stopping = useAction();
  // A click's failure is old news once the list has caught up by itself.
  const ownFailure = triedAfter === status.last?.at || !status.isInStep ? sending.failure : null;
  const failure = stopping.failure ?? ownFailure ?? status.fault;

  function send(fromNowOn: boolean): void {
    setSent(null);
    setTriedAfter(status.last?.at);
    void sending.run(async () => {
      setSent(await sendToAnki(list, { address, apiKey }, { fromNowOn }));
      setApiKey('');
    });
  }

  function keepInStep(isInStep: boolean): void {
    if (isInStep) send(true);
    else void stopping.run(() => request('anki.keepInStep', { ...list, isInStep }));
  }

  return (
    <Dialog title={t('anki.send')} onClose={onClose}>
      <p className="text-sm">{t(`anki.about.${list.kind}`)}</p>
      <p className="text-sm text-muted">{t('anki.needs')}</p>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          send(false);
        }}
      >
        <TextField
          label={t('anki.address')}
          dir="ltr"
          spellCheck={false}
          value={address}
          onChange={(event) => setAddress(event.target.value)}
        />
        {(apiKey !== '' || failure?.code === 'wrong_key') && (
          <TextField
            type="password"
            autoComplete="off"
            label={t('anki.key')}
            hint={t('anki.keyHint')}
            value={apiKey}
            onChange={(event) => setApiKey(event.target.value)}
          />
        )}
        <Toggle
          label={t('anki.keepInStep')}
          hint={t('anki.keepInStepHint')}
          checked={status.isInStep}
          onChange={keepInStep}
        />
        <Button type="submit" look="primary" icon={Send} busy={sending.busy}>
          {t('anki.sendNow')}
        </Button>
      </form>
      {sending.busy ? <Notice>{t('anki.sending')}</Notice> : <FailureNotice failure={failure} />}
      {sent && !failure && <Notice tone="good">{report(sent)}</Notice>}
      <StepStatus status={status} />
    </Dialog>
  );
}

import { RefreshCw, TextSelect } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageReading } from '@/lib/core/page/page-text';
import { t } from '@/lib/i18n';
import { useProfile } from '@/lib/panel/app-state';
import { showScreen } from '@/lib/panel/navigation';
import {
  explainSelection,
  readCurrentTab,
  showText,
  useReading,
} from '@/lib/panel/reading/reading';
import { useAction } from '@/lib/panel/use-action';
import { MarkMyWords } from '../marks/mark-my-words';
import { PageAccess } from '../page/page-access';
import { PasteBox } from '../page/paste-box';
import { Button } from '../ui/button';
import { Subpage } from '../ui/layout';
import { FailureNotice, Notice } from '../ui/notice';
import { EarlierSentences } from './earlier-sentences';
import { SentenceView } from './sentence-view';
import { TextHelp } from './text-help';
import { TextSource } from './text-source';

function Unread({ found }: { found: Exclude<PageReading, { page: unknown }> }): ReactNode {
  return (
    <div className="flex flex-col gap-3">
      <Notice
        actions={
          <Button size="small" icon={RefreshCw} onClick={() => void readCurrentTab()}>
            {t('reading.again')}
          </Button>
        }
      >
        {t(`page.trouble.${found.trouble}`)}
      </Notice>
      {found.trouble === 'no-access' && (
        <PageAccess action={t('reading.title')} onAllowed={readCurrentTab} />
      )}
      <PasteBox
        label={t('page.paste.instead')}
        use={{ label: t('page.doubt.use'), run: showText }}
      />
    </div>
  );
}

export function ReadingScreen(): ReactNode {
  const { id: profileId } = useProfile();
  const { found, sentence } = useReading();
  const explaining = useAction();
  const page = found && 'page' in found ? found.page : null;
  const isDoubted = found !== null && 'doubt' in found;
  const link = { title: page?.title ?? '', url: page?.url ?? null };

  if (sentence?.profileId === profileId) {
    return (
      <SentenceView key={sentence.sentenceId} subject={sentence} page={isDoubted ? null : page} />
    );
  }
  return (
    <Subpage title={t('reading.title')} onBack={() => showScreen(null)}>
      {!found && <Notice>{t('page.reading')}</Notice>}
      {found && ('page' in found ? <TextSource found={found} /> : <Unread found={found} />)}
      {page && (
        <TextHelp page={page}>
          <div className="flex flex-col gap-1">
            <Button
              icon={TextSelect}
              busy={explaining.busy}
              onClick={() => void explaining.run(() => explainSelection(link))}
            >
              {t('reading.sentence.explain')}
            </Button>
            <p className="text-xs text-muted">{t('reading.sentence.hint')}</p>
            <FailureNotice failure={explaining.failure} />
          </div>
          <div className="-mt-3 grid gap-2">
            <MarkMyWords />
          </div>
        </TextHelp>
      )}
      <EarlierSentences />
    </Subpage>
  );
}

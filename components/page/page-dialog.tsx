import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { ModelWait } from '@/components/models/model-wait';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { failureText, Notice } from '@/components/ui/notice';
import { rich } from '@/components/ui/rich';
import { WordCard } from '@/components/words/word-card';
import { isTransient, stopped, toFailure } from '@/lib/core/errors';
import { pageTitle } from '@/lib/core/page/page-title';
import { languageName, t, textOf } from '@/lib/i18n';
import { coded, joined } from '@/lib/i18n/english';
import { useHasModel, useProfile } from '@/lib/panel/app-state';
import { showScreen } from '@/lib/panel/navigation';
import { showPageTask, talkAboutCurrentTab, type PageTask } from '@/lib/panel/page/page-task';
import { practiseWith } from '@/lib/panel/page/run-command';
import { GapFill } from './gap-fill';
import { PageAccess } from './page-access';
import { PasteBox } from './paste-box';
import { DoubtfulText, ReadAgain, WatchedOrWhole } from './text-choice';

const close = (): void => showPageTask(null);

function titleOf(task: PageTask): string {
  if (task.step === 'gaps') return t('page.title.gaps');
  if (task.step === 'watched') return t('page.title.video');
  if (task.step === 'no-word') return t('page.title.word');
  const isOwnText =
    task.step === 'paste' ? !task.reason : 'page' in task && task.page.scope === 'pasted';
  return t(isOwnText ? 'page.title.ownText' : 'page.title.page');
}

function Waiting({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex items-start gap-2 text-sm text-muted">
      <LoaderCircle aria-hidden className="mt-0.5 size-4 shrink-0 animate-spin" />
      <span className="line-clamp-3 min-w-0">{children}</span>
    </p>
  );
}

function connect(): void {
  close();
  showScreen('connect');
}

function NeedsModel(): ReactNode {
  return (
    <Notice
      actions={
        <Button size="small" onClick={connect}>
          {t('common.connectModel')}
        </Button>
      }
    >
      {t('page.talkNeedsModel')}
    </Notice>
  );
}

function NoSentences(): ReactNode {
  const { language } = useProfile();
  return <Notice>{t('page.noSentences', { language: languageName(language) })}</Notice>;
}

function Step({ task }: { task: Exclude<PageTask, { step: 'word' }> }): ReactNode {
  const hasModel = useHasModel();
  switch (task.step) {
    case 'reading':
      return <Waiting>{t('page.reading')}</Waiting>;
    case 'doubtful':
      return <DoubtfulText page={task.page} doubt={task.doubt} />;
    case 'watched':
      return <WatchedOrWhole page={task.page} watched={task.watched} />;
    case 'preparing':
      return (
        <>
          <Waiting>
            {rich(
              coded(hasModel ? 'page.settingScene' : 'page.choosingSentences', {
                title: pageTitle(task.page),
              }),
              { name: (inside) => <bdi>{inside}</bdi> },
            )}
          </Waiting>
          <ModelWait
            onStop={() =>
              showPageTask({ step: 'failed', page: task.page, failure: toFailure(stopped()) })
            }
          />
        </>
      );
    case 'needs-model':
      return <NeedsModel />;
    case 'paste':
      return (
        <>
          {task.reason === 'no-sentences' ? (
            <NoSentences />
          ) : (
            task.reason && <Notice>{t(`page.trouble.${task.reason}`)}</Notice>
          )}
          {task.reason === 'no-access' && (
            <PageAccess action={t('page.talk')} onAllowed={talkAboutCurrentTab} hasShortcut />
          )}
          {(task.reason === 'consent' || task.reason === 'transcript-closed') && <ReadAgain />}
          <PasteBox label={t(task.reason ? 'page.paste.instead' : 'page.paste.label')} />
        </>
      );
    case 'failed':
      return (
        <Notice
          tone={task.failure.code === 'stopped' ? 'info' : 'problem'}
          actions={
            <>
              <Button size="small" onClick={() => void practiseWith(task.page)}>
                {t('common.tryAgain')}
              </Button>
              {hasModel && !isTransient(task.failure.code) && (
                <Button size="small" onClick={connect}>
                  {t('page.changeModel')}
                </Button>
              )}
            </>
          }
        >
          {failureText(task.failure)}
        </Notice>
      );
    case 'gaps': {
      const { page, gaps, round } = task;
      return (
        <GapFill
          gaps={gaps}
          page={{ title: page.title, url: page.url }}
          onAgain={() => void practiseWith(page, round + 1)}
        >
          <NeedsModel />
        </GapFill>
      );
    }
    case 'no-word':
      return (
        <Notice>
          {textOf(
            joined([
              task.inFormField && coded('page.trouble.form-field'),
              coded('page.selectWord'),
            ]),
          )}
        </Notice>
      );
  }
}

export function PageDialog({ task }: { task: PageTask }): ReactNode {
  if (task.step === 'word') return <WordCard {...task.sighting} save={task.save} onClose={close} />;
  return (
    <Dialog title={titleOf(task)} onClose={close}>
      <Step task={task} />
    </Dialog>
  );
}

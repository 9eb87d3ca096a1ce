import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { clockTime } from '@/lib/core/page/captions';
import type { PageDoubt, PageText, WatchedText } from '@/lib/core/page/page-text';
import { t } from '@/lib/i18n';
import { talkAboutCurrentTab } from '@/lib/panel/page/page-task';
import { practiseWith } from '@/lib/panel/page/run-command';
import { PasteBox } from './paste-box';

const MAX_SHOWN_LENGTH = 5000;

function Found({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <blockquote
      tabIndex={0}
      aria-label={label}
      dir="auto"
      lang=""
      className="max-h-36 shrink-0 overflow-y-auto rounded-lg border border-line p-2 text-sm whitespace-pre-line"
    >
      {text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH).toWellFormed()}…` : text}
    </blockquote>
  );
}

export function ReadAgain(): ReactNode {
  return <Button onClick={() => void talkAboutCurrentTab()}>{t('page.readAgain')}</Button>;
}

/** Shows a text that may be the wrong one, before anything is done with it. */
export function DoubtfulText({ page, doubt }: { page: PageText; doubt: PageDoubt }): ReactNode {
  return (
    <>
      <Notice>{t(`page.trouble.${doubt}`)}</Notice>
      <p className="text-sm">{t('page.doubt.found')}</p>
      <Found label={t('page.doubt.label')} text={page.text} />
      <div className="flex flex-wrap gap-2 *:flex-1">
        <Button onClick={() => void practiseWith(page)}>{t('page.doubt.use')}</Button>
        <ReadAgain />
      </div>
      <PasteBox label={t('page.paste.instead')} />
    </>
  );
}

export function WatchedOrWhole({
  page,
  watched,
}: {
  page: PageText;
  watched: WatchedText;
}): ReactNode {
  const { from, to, ...part } = watched;
  return (
    <>
      <p className="text-sm">{t('page.video.which')}</p>
      <p className="-mb-2 text-xs text-muted">
        {t('page.video.times', { from: clockTime(from), to: clockTime(to) })}
      </p>
      <Found label={t('page.video.label')} text={part.text} />
      <Button look="primary" onClick={() => void practiseWith(part)}>
        {t('page.video.watched')}
      </Button>
      <Button onClick={() => void practiseWith(page)}>{t('page.video.whole')}</Button>
    </>
  );
}

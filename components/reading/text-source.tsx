import { Newspaper, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageReading } from '@/lib/core/page/page-text';
import { t } from '@/lib/i18n';
import { readCurrentTab, showText } from '@/lib/panel/reading/reading';
import { PageLink } from '../page/page-link';
import { Button, IconButton } from '../ui/button';

/** Which text the help is about. It stays that text when the learner changes tabs. */
export function TextSource({
  found,
}: {
  found: Extract<PageReading, { page: unknown }>;
}): ReactNode {
  const { page, doubt, watched } = found;
  return (
    <div className="rounded-xl bg-sunken py-1.5 ps-3 pe-1.5 text-sm">
      <div className="flex items-center gap-2">
        <Newspaper aria-hidden className="size-4 shrink-0 text-muted" />
        <span className="min-w-0 flex-1 truncate">
          <PageLink page={page} />
        </span>
        <IconButton
          icon={RefreshCw}
          label={t('reading.again')}
          onClick={() => void readCurrentTab()}
        />
      </div>
      {doubt && (
        <p role="status" className="pe-1.5 pb-1">
          {t(`page.trouble.${doubt}`)}
        </p>
      )}
      <details open={Boolean(doubt)} className="pe-1.5">
        <summary className="py-0.5 text-xs text-muted">
          {t('reading.text', { scope: page.scope })}
        </summary>
        <blockquote
          tabIndex={0}
          dir="auto"
          lang=""
          className="my-1 max-h-48 overflow-y-auto rounded-lg bg-card p-2 whitespace-pre-line"
        >
          {page.text}
        </blockquote>
      </details>
      {page.scope === 'selection' && (
        <Button size="small" className="my-1" onClick={() => void readCurrentTab(true)}>
          {t('reading.wholePage')}
        </Button>
      )}
      {watched && (
        <Button size="small" className="my-1" onClick={() => showText(watched)}>
          {t('page.video.watched')}
        </Button>
      )}
    </div>
  );
}

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/i18n';
import { hostOfSite, useKeptSites } from '@/lib/panel/marks/kept-sites';
import { useAction } from '@/lib/panel/use-action';
import { request } from '@/lib/panel/worker';
import { IconButton } from '../ui/button';
import { Toggle } from '../ui/fields';
import { Section } from '../ui/layout';
import { FailureNotice } from '../ui/notice';

export function KeepOn({ site }: { site: string }): ReactNode {
  const isKept = useKeptSites().includes(site);
  const { failure, run } = useAction();
  return (
    <>
      <Toggle
        label={t('marks.keep', { host: hostOfSite(site) })}
        hint={t('marks.keep.hint')}
        checked={isKept}
        onChange={(keep) => void run(() => request('marks.keep', { site, keep }))}
      />
      <FailureNotice failure={failure} />
    </>
  );
}

export function KeptSites(): ReactNode {
  const sites = useKeptSites();
  const { failure, run } = useAction();
  if (sites.length === 0) return null;
  return (
    <Section title={t('marks.keep.sites')}>
      <p className="text-xs text-muted">{t('marks.keep.hint')}</p>
      <ul className="card divide-y divide-line">
        {sites.map((site) => (
          <li key={site} className="flex items-center gap-2 py-1 ps-3 pe-1">
            <bdi className="min-w-0 flex-1 truncate text-sm">{hostOfSite(site)}</bdi>
            <IconButton
              icon={X}
              label={t('marks.keep.stop', { host: hostOfSite(site) })}
              onClick={() => void run(() => request('marks.keep', { site, keep: false }))}
            />
          </li>
        ))}
      </ul>
      <FailureNotice failure={failure} />
    </Section>
  );
}

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { rich } from '@/components/ui/rich';
import { t } from '@/lib/i18n';
import { coded } from '@/lib/i18n/english';
import { allowAllSites, usePageShortcut } from '@/lib/panel/page/page-access';
import { useAction } from '@/lib/panel/use-action';

const TAGS = {
  b: (inside: ReactNode) => <strong className="font-semibold">{inside}</strong>,
  kbd: (inside: ReactNode) => <kbd className="rounded bg-sunken px-1 font-sans">{inside}</kbd>,
};

interface PageAccessProps {
  /** The name of what was asked for, and the way to do it once there is access. */
  action: string;
  onAllowed: () => Promise<void>;
  /** Whether the page shortcut does the same. */
  hasShortcut?: boolean;
}

/** A click inside the panel gives no access to the tab beside it; these ways do. */
export function PageAccess({ action, onAllowed, hasShortcut }: PageAccessProps): ReactNode {
  const shortcut = usePageShortcut();
  const allow = useAction();
  return (
    <div className="flex flex-col gap-2 text-sm">
      <p>
        {rich(coded('page.access.once', { action }), TAGS)}
        {hasShortcut && shortcut && (
          <> {rich(coded('page.access.shortcut', { keys: shortcut }), TAGS)}</>
        )}
      </p>
      <p>{rich(coded('page.access.always'), TAGS)}</p>
      <Button busy={allow.busy} onClick={() => void allow.run(() => allowAllSites(onAllowed))}>
        {t('page.access.allow')}
      </Button>
      <FailureNotice failure={allow.failure} />
    </div>
  );
}

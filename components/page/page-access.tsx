import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { allowAllSites, usePageShortcut } from '@/lib/panel/page/page-access';
import { useAction } from '@/lib/panel/use-action';

/** A click inside the panel gives no access to the tab beside it; these ways do. */
export function PageAccess(): ReactNode {
  const shortcut = usePageShortcut();
  const allow = useAction();
  return (
    <div className="flex flex-col gap-2 text-sm">
      <p>
        <strong className="font-semibold">Just this once:</strong> click Aparte’s icon in the
        toolbar, or right-click the page, and choose “Talk about this page”.
        {shortcut && (
          <>
            {' '}
            Or press <kbd className="rounded bg-sunken px-1 font-sans">{shortcut}</kbd>.
          </>
        )}
      </p>
      <p>
        <strong className="font-semibold">For all sites:</strong> the panel’s button then works
        anywhere. A page is still read only when you ask.
      </p>
      <Button busy={allow.busy} onClick={() => void allow.run(allowAllSites)}>
        Allow on all sites
      </Button>
      <FailureNotice failure={allow.failure} />
    </div>
  );
}

import { useEffect, useState } from 'react';
import type { PageText } from '@/lib/core/page/page-text';
import type { HelpKind, ReadingHelp } from '@/lib/core/reading/help';
import { useProfile } from '../app-state';
import { request } from '../worker';

export interface Helper {
  textId: string;
  help: ReadingHelp;
  ask(kind: HelpKind, signal: AbortSignal): Promise<void>;
}

/** The help that is kept for a text, and the way to more. Null until the worker has looked. */
export function useHelp(page: PageText): Helper | null {
  const { id: profileId } = useProfile();
  const [kept, setKept] = useState<{ page: PageText; textId: string; help: ReadingHelp }>();
  useEffect(() => {
    let isWanted = true;
    void request('reading.open', { profileId, page })
      // Asking for help finds what is kept too, or says what is wrong.
      .catch(() => ({ textId: '', help: {} }))
      .then((opened) => isWanted && setKept({ page, ...opened }));
    return () => void (isWanted = false);
  }, [profileId, page]);

  if (kept?.page !== page) return null;
  return {
    ...kept,
    async ask(kind, signal) {
      const help = await request('reading.help', { profileId, page, kind }, signal);
      setKept((now) =>
        now?.page === page ? { ...now, help: { ...now.help, [kind]: help[kind] } } : now,
      );
    },
  };
}

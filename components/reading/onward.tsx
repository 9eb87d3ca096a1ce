import { MessagesSquare, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageText } from '@/lib/core/page/page-text';
import type { PageLink } from '@/lib/core/scenario';
import type { NewWord } from '@/lib/core/word';
import { t } from '@/lib/i18n';
import { useHasModel, useProfile } from '@/lib/panel/app-state';
import { practiseWith } from '@/lib/panel/page/run-command';
import { playWords } from '@/lib/panel/reading/reading';
import { useAction } from '@/lib/panel/use-action';
import { ModelWait } from '../models/model-wait';
import { Button } from '../ui/button';
import { FailureNotice } from '../ui/notice';

interface OnwardProps {
  page: PageText | null;
  /** Where `words` are from. */
  link: PageLink;
  words: NewWord[];
}

/** From reading to talking. */
export function Onward({ page, link, words }: OnwardProps): ReactNode {
  const { id: profileId } = useProfile();
  const hasModel = useHasModel();
  const { busy, failure, run, stop } = useAction();
  const isWhole = page?.scope !== 'selection' && page?.scope !== 'pasted';
  return (
    <div className="flex flex-col gap-2 empty:hidden">
      {page && (
        <Button look="primary" icon={MessagesSquare} onClick={() => void practiseWith(page)}>
          {t(isWhole ? 'page.talk' : 'page.paste.talk')}
        </Button>
      )}
      {hasModel && words.length > 0 && (
        <Button
          icon={Play}
          busy={busy}
          onClick={() => void run((signal) => playWords(profileId, words, link, signal))}
        >
          {t('reading.playWords')}
        </Button>
      )}
      {busy && <ModelWait onStop={stop} />}
      <FailureNotice failure={failure} />
    </div>
  );
}

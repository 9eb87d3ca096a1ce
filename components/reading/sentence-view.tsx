import type { ReactNode } from 'react';
import { hasEnoughText } from '@/lib/core/page/page-limits';
import type { PageText } from '@/lib/core/page/page-text';
import { wordsToPlay, type ExplainedSentence } from '@/lib/core/reading/sentence';
import type { SentenceRef } from '@/lib/core/teacher/thread';
import { t } from '@/lib/i18n';
import { useProfile } from '@/lib/panel/app-state';
import { showSentence } from '@/lib/panel/reading/reading';
import { useSentence } from '@/lib/panel/reading/use-sentences';
import { PageLink } from '../page/page-link';
import { Explanation } from '../teacher/explained';
import { TakenApart } from '../teacher/line-thread';
import { Subpage } from '../ui/layout';
import { ListenButton } from '../voice/listen-button';
import { Onward } from './onward';
import { Passage } from './passage';

interface SentenceViewProps {
  subject: SentenceRef;
  /** The text beside it, which may be of another page. */
  page: PageText | null;
}

function onItsOwn({ text, page }: ExplainedSentence): PageText | null {
  return hasEnoughText(text) ? { ...page, text, scope: 'selection' } : null;
}

/** A page's sentence, with the same breakdown and thread as a tutor's line. */
export function SentenceView({ subject, page }: SentenceViewProps): ReactNode {
  const { language } = useProfile();
  const sentence = useSentence(subject);
  const meaning = sentence?.thread.breakdown?.meaning;
  return (
    <Subpage title={t('reading.sentence.title')} onBack={() => showSentence(null)}>
      {sentence && (
        <>
          <div className="flex flex-col gap-2">
            <Passage paragraphs={[sentence.text]} page={sentence.page} />
            <div role="status">
              {meaning && <Explanation className="text-base">{meaning}</Explanation>}
            </div>
            <div className="flex items-center gap-1 text-xs text-muted">
              <span className="min-w-0 flex-1 truncate">
                <PageLink page={sentence.page} />
              </span>
              <ListenButton text={sentence.text} />
            </div>
            <div className="card flex flex-col gap-3 p-3">
              <TakenApart subject={subject} thread={sentence.thread} />
            </div>
          </div>
          <Onward
            page={page?.url === sentence.page.url ? page : onItsOwn(sentence)}
            link={sentence.page}
            words={wordsToPlay(sentence, language)}
          />
        </>
      )}
    </Subpage>
  );
}

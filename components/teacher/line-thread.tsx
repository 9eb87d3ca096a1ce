import type { ReactNode } from 'react';
import { refOf, type Conversation } from '@/lib/core/conversation';
import type { TutorMessage } from '@/lib/core/message';
import type { Breakdown, LineRef, SentenceRef, Thread } from '@/lib/core/teacher/thread';
import { t } from '@/lib/i18n';
import { useHasModel } from '@/lib/panel/app-state';
import { request } from '@/lib/panel/worker';
import { LearningText } from '../learning/learning-text';
import { useReveal } from '../ui/use-reveal';
import { Explanation } from './explained';
import { Fetching } from './fetching';
import { ThreadView } from './thread-view';

function WordByWord({ words, structure }: Breakdown): ReactNode {
  return (
    <>
      <dl className="grid grid-cols-[fit-content(45%)_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1.5">
        {words.map(({ text, lemma, meaning, note }, position) => (
          <div key={position} className="contents">
            <dt>
              <LearningText className="font-serif text-base">{text}</LearningText>
              {lemma.toLowerCase() !== text.toLowerCase() && (
                <LearningText className="block text-xs text-muted">{lemma}</LearningText>
              )}
            </dt>
            <dd>
              <Explanation>{meaning}</Explanation>
              <Explanation className="text-xs text-muted">{note}</Explanation>
            </dd>
          </div>
        ))}
      </dl>
      <Explanation>{structure}</Explanation>
    </>
  );
}

interface TakenApartProps {
  subject: LineRef | SentenceRef;
  thread?: Thread;
}

/** A line word by word, with a thread for what that leaves open. */
export function TakenApart({ subject, thread }: TakenApartProps): ReactNode {
  const hasModel = useHasModel();
  return (
    <>
      <h3 className="eyebrow">{t('teacher.line.title')}</h3>
      {thread?.breakdown ? (
        <WordByWord {...thread.breakdown} />
      ) : (
        hasModel && (
          <Fetching ask={(signal) => request('thread.breakDown', subject, signal)}>
            {t('teacher.line.waiting')}
          </Fetching>
        )
      )}
      <ThreadView {...{ subject, thread }} />
    </>
  );
}

interface LineThreadProps {
  conversation: Conversation;
  line: TutorMessage;
}

export function LineThread({ conversation, line: { id, thread } }: LineThreadProps): ReactNode {
  const card = useReveal(Boolean(thread?.breakdown));
  return (
    <div ref={card} className="card scroll-mt-28 scroll-mb-2 flex flex-col gap-3 p-3">
      <TakenApart subject={{ ...refOf(conversation), messageId: id }} thread={thread} />
    </div>
  );
}

import { ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  EMPTY_THREAD,
  MAX_QUESTION_LENGTH,
  subjectId,
  type Subject,
  type Thread,
  type ThreadAnswer,
} from '@/lib/core/teacher/thread';
import { t } from '@/lib/i18n';
import { useHasModel } from '@/lib/panel/app-state';
import { useArriving } from '@/lib/panel/teacher/use-arriving';
import { useUnsentText } from '@/lib/panel/unsent-texts';
import { useRequest } from '@/lib/panel/corrections/use-request';
import { useAction } from '@/lib/panel/use-action';
import { Waiting } from '../models/waiting';
import { IconButton } from '../ui/button';
import { isSubmitKey } from '../ui/keys';
import { FailureNotice } from '../ui/notice';
import { useReveal } from '../ui/use-reveal';
import { Example, Explanation } from './explained';
import { NeedsModel } from './needs-model';
import { Practice } from './practice';

interface ExchangeProps extends ThreadAnswer {
  question: string;
  isNew: boolean;
}

function Exchange({ question, answer, examples, isNew }: ExchangeProps): ReactNode {
  const element = useReveal(answer, isNew);
  return (
    <div ref={element} className="flex scroll-my-2 flex-col gap-2">
      <p
        dir="auto"
        className="self-end rounded-2xl rounded-ee-md bg-sunken px-3 py-1.5 whitespace-pre-wrap"
      >
        {question}
      </p>
      <Explanation>{answer}</Explanation>
      {examples.map(({ text, translation }, position) => (
        <Example key={position} text={text}>
          <Explanation className="text-xs text-muted">{translation}</Explanation>
        </Example>
      ))}
    </div>
  );
}

interface ThreadViewProps {
  subject: Subject;
  thread?: Thread;
}

/** Questions about one correction or line, their answers, and sentences to practise. */
export function ThreadView({ subject, thread = EMPTY_THREAD }: ThreadViewProps): ReactNode {
  const hasModel = useHasModel();
  const [text, setText] = useUnsentText(subjectId(subject));
  const [askedAfter, setAskedAfter] = useState<number | null>(null);
  const request = useRequest();
  const asking = useAction();
  const { answer } = useArriving(subjectId(subject), asking.busy);
  const { exchanges } = thread;
  // Under a line, the breakdown is what the learner came for.
  const isOfCorrection = 'correctionId' in subject;
  const whole = useReveal(null, isOfCorrection);

  /** The question stays in its box until it has been answered. */
  async function ask(): Promise<void> {
    if (asking.busy || text.trim() === '') return;
    setAskedAfter(exchanges.length);
    const question = { subject, question: text };
    if (await asking.run((signal) => request('thread.ask', question, signal))) setText('');
  }

  return (
    <div
      ref={whole}
      role="group"
      aria-label={t('teacher.thread.title')}
      className="flex scroll-my-4 flex-col gap-3 text-sm"
    >
      <div aria-live="polite" aria-busy={asking.busy} className="flex flex-col gap-4 empty:hidden">
        {exchanges.map((exchange, position) => (
          <Exchange key={position} {...exchange} isNew={position === askedAfter} />
        ))}
        {typeof answer === 'string' && askedAfter === exchanges.length && (
          <Exchange question={text} answer={answer} examples={[]} isNew />
        )}
      </div>
      {hasModel ? (
        <div className="flex items-end gap-1">
          <textarea
            aria-label={t('teacher.thread.question')}
            autoFocus={isOfCorrection}
            dir="auto"
            rows={1}
            data-limit={MAX_QUESTION_LENGTH}
            readOnly={asking.busy}
            placeholder={t(exchanges.length > 0 ? 'teacher.thread.more' : 'teacher.thread.first')}
            value={text}
            onChange={(event) => setText(event.target.value)}
            onKeyDown={(event) => {
              if (!isSubmitKey(event)) return;
              event.preventDefault();
              void ask();
            }}
            className="control field-sizing-content max-h-32 resize-none"
          />
          <IconButton
            size="normal"
            icon={ArrowUp}
            label={t('teacher.thread.send')}
            busy={asking.busy}
            disabled={text.trim() === ''}
            onClick={ask}
          />
        </div>
      ) : (
        <NeedsModel />
      )}
      {asking.busy && <Waiting onStop={asking.stop} />}
      <FailureNotice failure={asking.failure} />
      <Practice subject={subject} sentences={thread.practice} />
    </div>
  );
}

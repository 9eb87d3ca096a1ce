import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { refOf, type Conversation, type PendingRetry } from '@/lib/core/conversation';
import type { MarkedPart } from '@/lib/core/gate/parts';
import { judgeRetry } from '@/lib/core/retry-gate';
import { MISSES_BEFORE_STRONG_HINT, partialHints } from '@/lib/core/session/hints';
import { findLearnerMessage } from '@/lib/core/session/messages';
import { diffWords } from '@/lib/core/text/diff';
import { focusDraft, offerDraft } from '@/lib/panel/draft';
import { useProfile } from '@/lib/panel/session';
import { useAction } from '@/lib/panel/use-action';
import { request } from '@/lib/panel/worker';
import { LearningText } from '../learning/learning-text';
import { MarkedText } from '../learning/marked-text';
import { Button } from '../ui/button';
import { FailureNotice } from '../ui/notice';
import { ListenButton } from '../voice/listen-button';

const MISSES: Partial<Record<ReturnType<typeof judgeRetry>['reason'], string>> = {
  'mistake-remains': 'The mistake is still there:',
  negated: 'That says the opposite:',
  accent: 'Nearly. Mind the accent:',
  case: 'Nearly. Mind the capital letter:',
  punctuation: 'Nearly. Mind the punctuation:',
};

/** Puts a sentence back in the box with its first wrong place selected. */
function offerForEditing(sentence: string, expected: string, language: string): void {
  let start = 0;
  for (const { kind, text } of diffWords(sentence, expected, language)) {
    if (kind === 'same') start += text.length;
    else
      return offerDraft(sentence, {
        start,
        end: start + (kind === 'removed' ? text.trimEnd().length : 0),
      });
  }
  offerDraft(sentence);
}

/** A letter that is missing has no place to mark, so its word is marked instead. */
function placesIn(parts: MarkedPart[], expected: string, language: string): MarkedPart[] {
  if (parts.some(({ wrong }) => wrong)) return parts;
  return diffWords(parts.map(({ text }) => text).join(''), expected, language)
    .filter(({ kind }) => kind !== 'added')
    .map(({ kind, text }) => ({ text, wrong: kind === 'removed' }));
}

export function Retry({
  conversation,
  retry,
}: {
  conversation: Conversation;
  retry: PendingRetry;
}): ReactNode {
  const { language } = useProfile();
  const skipping = useAction();
  const lastMiss =
    retry.attempts > 0
      ? conversation.messages.findLast(
          (message) => message.role === 'learner' && message.passed === false,
        )
      : undefined;
  const miss = lastMiss && judgeRetry({ language, ...retry, answer: lastMiss.text });
  const revealed = retry.style === 'show' || retry.attempts >= MISSES_BEFORE_STRONG_HINT;
  const hints = (findLearnerMessage(conversation, retry.messageId)?.marks ?? [])
    .filter(({ id }) => retry.correctionIds.includes(id))
    .map(({ hint }) => hint || 'Look again at the marked place.');

  return (
    <section
      aria-label="Retry"
      className="flex max-h-[42dvh] flex-col gap-1.5 overflow-y-auto rounded-xl bg-accent-soft px-3 py-2.5"
    >
      <div aria-live="polite" className="flex flex-col gap-1.5">
        <h3 className="eyebrow text-accent!">
          {revealed ? 'Type it again, fixed' : 'Find the fix'}
        </h3>
        {revealed ? (
          <div className="flex items-start justify-between gap-2">
            {miss?.nearCopy ? (
              <MarkedText
                parts={miss.expectedParts}
                className="min-w-0 flex-1 font-serif text-line [&_mark]:bg-card [&_mark]:font-semibold [&_mark]:text-accent [&_mark]:decoration-solid"
              />
            ) : (
              <LearningText className="block min-w-0 flex-1 font-serif text-line">
                {retry.expected}
              </LearningText>
            )}
            <ListenButton text={retry.expected} />
          </div>
        ) : (
          [...new Set([...hints, ...partialHints(retry, retry.attempts, language)])].map((hint) => (
            <p key={hint} dir="auto" className="text-sm">
              {hint}
            </p>
          ))
        )}
        {miss?.nearCopy && (
          <div className="text-sm">
            <p className="text-muted">{MISSES[miss.reason] ?? 'Not quite. Look here:'}</p>
            <MarkedText parts={placesIn(miss.answerParts, retry.expected, language)} />
          </div>
        )}
      </div>
      <div className="flex flex-wrap justify-between gap-2">
        <Button
          size="small"
          icon={Pencil}
          onClick={() =>
            offerForEditing(
              lastMiss && miss?.nearCopy ? lastMiss.text : retry.original,
              retry.expected,
              language,
            )
          }
        >
          Edit my sentence
        </Button>
        <Button
          look="quiet"
          size="small"
          onClick={() =>
            skipping.run(() => request('retry.skip', refOf(conversation))).then(focusDraft)
          }
        >
          Skip
        </Button>
      </div>
      <FailureNotice failure={skipping.failure} />
    </section>
  );
}

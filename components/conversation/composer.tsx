import { ArrowUp } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { isAwaitingAnswer, type Conversation } from '@/lib/core/conversation';
import { MAX_MESSAGE_LENGTH } from '@/lib/core/message';
import { t } from '@/lib/i18n';
import { useProfile } from '@/lib/panel/app-state';
import { useScriptTyping } from '@/lib/panel/beginner/use-script-typing';
import {
  placeCaret,
  sendDraft,
  typeDraft,
  typeOver,
  useDraft,
} from '@/lib/panel/conversation/draft';
import { useNavigation } from '@/lib/panel/navigation';
import { taughtName } from '@/lib/panel/shown-names';
import { ScriptToggle } from '../beginner/script-toggle';
import { useLearningLanguage } from '../learning/learning-text';
import { SpecialLetters } from '../learning/special-letters';
import { IconButton } from '../ui/button';
import { isOnTabs, isSubmitKey } from '../ui/keys';
import { FailureNotice } from '../ui/notice';
import { VoiceControls } from '../voice/voice-controls';
import { HelpTools } from './help-tools';

export function Composer({ conversation }: { conversation: Conversation }): ReactNode {
  const { language } = useProfile();
  const { lang, dir } = useLearningLanguage();
  const { text, failure, selection } = useDraft();
  const box = useRef<HTMLTextAreaElement>(null);
  const typing = useScriptTyping(typeDraft);
  const noteId = useId();
  const excess = text.trim().length - MAX_MESSAGE_LENGTH;
  const isOutdated = failure?.code === 'busy' && !isAwaitingAnswer(conversation);
  const sendable = /[^\s\p{Cf}]/u.test(text) && excess <= 0;

  useEffect(() => {
    if (isOnTabs()) return;
    const { start, end } = selection ?? {
      start: Number.MAX_SAFE_INTEGER,
      end: Number.MAX_SAFE_INTEGER,
    };
    const length = box.current?.value.length ?? 0;
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(Math.min(start, length), Math.min(end, length));
  }, [selection]);

  function send(): void {
    if (!sendable) return;
    useNavigation.setState({ soughtMessageId: null });
    const finished = typing.finish(text);
    if (finished !== text) typeDraft(finished);
    void sendDraft();
  }

  function insert(letter: string): void {
    const { selectionStart = text.length, selectionEnd = text.length } = box.current ?? {};
    const typed = text.slice(0, selectionStart) + letter + text.slice(selectionEnd);
    typeOver(selectionStart, selectionEnd);
    typeDraft(typed);
    placeCaret(selectionStart + letter.length);
  }

  return (
    <div className="flex flex-col gap-1">
      <HelpTools conversation={conversation}>
        <VoiceControls conversation={conversation} />
      </HelpTools>
      <FailureNotice failure={isOutdated ? null : failure} />
      <div className="rounded-2xl border border-edge bg-card outline-accent has-[textarea:focus]:border-accent has-[textarea:focus]:outline-1">
        <div className="flex items-end gap-1 p-1.5">
          <textarea
            ref={box}
            aria-label={t('conversation.message')}
            aria-invalid={excess > 0}
            aria-describedby={excess > 0 ? noteId : undefined}
            lang={lang}
            dir={text ? 'auto' : dir}
            rows={1}
            data-limit={MAX_MESSAGE_LENGTH}
            // The browser's own checker would give the answer away, or mend it unasked.
            spellCheck={false}
            autoCorrect="off"
            placeholder={
              conversation.pendingRetry
                ? t('conversation.typeFixed')
                : t('conversation.answerIn', { language: taughtName(language) })
            }
            value={text}
            onBeforeInput={({ currentTarget: at }) => typeOver(at.selectionStart, at.selectionEnd)}
            onChange={typing.onChange}
            onKeyDown={(event) => {
              if (!isSubmitKey(event)) return;
              event.preventDefault();
              send();
            }}
            className="field-sizing-content max-h-32 min-w-0 flex-1 resize-none px-2 py-1 text-base outline-none placeholder:truncate placeholder:text-sm placeholder:leading-6"
          />
          <IconButton
            icon={ArrowUp}
            label={t('conversation.send')}
            look="primary"
            className="rounded-full!"
            disabled={!sendable}
            onClick={send}
          />
        </div>
        <div className="px-1.5 pb-1 empty:hidden">
          <SpecialLetters onLetter={insert} />
          <ScriptToggle typing={typing} />
        </div>
      </div>
      {excess > 0 && (
        <p id={noteId} role="alert" className="text-xs text-danger">
          {t('conversation.tooLongBy', { excess, most: MAX_MESSAGE_LENGTH })}
        </p>
      )}
    </div>
  );
}

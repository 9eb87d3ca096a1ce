import { ChevronDown, ChevronUp, Eraser } from 'lucide-react';
import type { ClipboardEvent, ReactNode, Ref } from 'react';
import { IconButton } from '@/components/ui/button';
import { Field } from '@/components/ui/fields';
import { countLines, withPlainBreaks } from '@/lib/core/words/import/rows';
import { t } from '@/lib/i18n';
import { WINDOW_LINES } from '@/lib/panel/words/list-window';
import type { ListDraft } from '@/lib/panel/words/use-list-draft';

export function ImportBox({
  draft,
  ref,
}: {
  draft: ListDraft;
  ref: Ref<HTMLTextAreaElement>;
}): ReactNode {
  const { shown, linesBefore, linesAfter } = draft.window;
  const last = linesBefore + countLines(shown);

  /** Keeps the browser from laying out all of a long list before it is cut to a part. */
  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = withPlainBreaks(event.clipboardData.getData('text/plain'));
    if (countLines(pasted) <= WINDOW_LINES) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    draft.edit(shown.slice(0, selectionStart) + pasted + shown.slice(selectionEnd));
  }

  return (
    <>
      <Field label={t('words.import.list')} hint={t('words.import.hint')}>
        {(wiring) => (
          <textarea
            ref={ref}
            rows={5}
            dir="auto"
            wrap="off"
            spellCheck={false}
            className="control"
            value={shown}
            onChange={(event) => draft.edit(event.target.value)}
            onPaste={paste}
            {...wiring}
          />
        )}
      </Field>
      {linesBefore + linesAfter > 0 && (
        <div className="flex items-center text-xs text-muted">
          <p className="flex-1">
            {t('words.import.part', { first: linesBefore + 1, last, count: last + linesAfter })}
          </p>
          <IconButton
            icon={ChevronUp}
            label={t('words.import.earlier')}
            disabled={linesBefore === 0}
            onClick={() => draft.showLine(linesBefore)}
          />
          <IconButton
            icon={ChevronDown}
            label={t('words.import.later')}
            disabled={linesAfter === 0}
            onClick={() => draft.showLine(linesBefore + WINDOW_LINES + 1)}
          />
          <IconButton icon={Eraser} label={t('words.import.clear')} onClick={draft.clear} />
        </div>
      )}
    </>
  );
}

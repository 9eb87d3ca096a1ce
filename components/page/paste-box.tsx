import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/fields';
import { hasEnoughText, MAX_PAGE_LENGTH } from '@/lib/core/page/page-limits';
import type { PageText } from '@/lib/core/page/page-text';
import { PASTED_TITLE } from '@/lib/core/page/page-title';
import { t } from '@/lib/i18n';
import { useHasModel } from '@/lib/panel/app-state';
import { usePageTask } from '@/lib/panel/page/page-task';
import { practiseWith } from '@/lib/panel/page/run-command';

interface PasteBoxProps {
  label: string;
  /** What to do with the text, in place of practising with it. */
  use?: { label: string; run: (page: PageText) => void };
}

export function PasteBox({ label, use }: PasteBoxProps): ReactNode {
  const text = usePageTask((state) => state.pasted);
  const hasModel = useHasModel();
  const hint = t(hasModel ? 'page.paste.sent' : 'page.paste.kept');
  return (
    <>
      <Field label={label} hint={hint}>
        {(wiring) => (
          <textarea
            rows={5}
            data-limit={MAX_PAGE_LENGTH}
            dir="auto"
            className="control"
            value={text}
            onChange={(event) => usePageTask.setState({ pasted: event.target.value })}
            {...wiring}
          />
        )}
      </Field>
      <Button
        look="primary"
        disabled={!hasEnoughText(text)}
        onClick={() =>
          void (use?.run ?? practiseWith)({ title: PASTED_TITLE, url: null, text, scope: 'pasted' })
        }
      >
        {use?.label ?? t(hasModel ? 'page.paste.talk' : 'page.paste.practise')}
      </Button>
    </>
  );
}

import { ArrowLeftRight, FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { swapSides } from '@/lib/core/words/import/roles';
import type { WordList } from '@/lib/core/words/import/word-list';
import { t } from '@/lib/i18n';
import type { ShownText } from '@/lib/i18n/coded-text';
import { coded, joined } from '@/lib/i18n/english';
import { useProfile } from '@/lib/panel/app-state';
import { useAction } from '@/lib/panel/use-action';
import { useListDraft } from '@/lib/panel/words/use-list-draft';
import { request } from '@/lib/panel/worker';
import { FileButton } from '../ui/file-button';
import { CheckBox } from './check-box';
import { ImportBox } from './import-box';
import { ImportEncoding } from './import-encoding';
import { ColumnRoles, FirstWords } from './import-preview';
import { Remarks } from './import-remarks';

function Counts({ repeated, shortened }: WordList['counts']): ReactNode {
  return (
    <div className="text-xs text-muted empty:hidden">
      {repeated > 0 && <p>{t('words.import.repeated', { count: repeated })}</p>}
      {shortened > 0 && <p>{t('words.import.shortened', { count: shortened })}</p>}
    </div>
  );
}

interface WordImportProps {
  onImported: (report: ShownText) => void;
  onClose: () => void;
}

export function WordImport({ onImported, onClose }: WordImportProps): ReactNode {
  const profileId = useProfile().id;
  const draft = useListDraft();
  const { list, choices, choose } = draft;
  const { words = [], faults = [], skipped = [] } = list ?? {};
  const layout = (draft.isStale && choices.layout) || list?.layout || [];
  const isSwapped =
    layout.includes('word') && layout.indexOf('word') === list?.guessed.indexOf('meaning');
  const hasRows = words.length + faults.length + skipped.length > 0;
  const [skipsFaults, setSkipsFaults] = useState(false);
  const action = useAction();
  const box = useRef<HTMLTextAreaElement>(null);

  function selectLine(number: number): void {
    const { shown, linesBefore } = flushSync(() => draft.showLine(number));
    if (!box.current) return;
    const line = number - linesBefore;
    const lines = shown.split('\n');
    const end = lines.slice(0, line).join('\n').length;
    box.current.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    box.current.focus();
    box.current.scrollTop = (box.current.scrollHeight * (line - 2)) / lines.length;
  }

  async function importAll(): Promise<void> {
    const { added, changed } = await request('words.importList', { profileId, words });
    const known = words.length - added;
    onImported(
      joined([
        coded('words.import.added', { count: added }),
        known > 0 && coded('words.import.known', { count: known }),
        changed > 0 && coded('words.import.changed', { count: changed }),
      ]),
    );
  }

  return (
    <Dialog title={t('words.add')} onClose={onClose}>
      <ImportBox ref={box} draft={draft} />
      <div className="flex flex-wrap gap-2">
        <FileButton
          size="small"
          icon={FileUp}
          accept=".csv,.tsv,.tab,.txt,.md,text/*"
          onFile={(file) => action.run(() => draft.loadFile(file))}
        >
          {t('words.import.open')}
        </FileButton>
        {hasRows && (
          <Button
            size="small"
            icon={ArrowLeftRight}
            aria-pressed={isSwapped}
            onClick={() => choose({ layout: swapSides(layout) })}
          >
            {t('words.import.swap')}
          </Button>
        )}
      </div>
      {draft.source && <ImportEncoding source={draft.source} onChange={draft.setEncoding} />}
      {list && hasRows && (
        <>
          {words.length > 0 && <FirstWords list={list} />}
          <ColumnRoles
            list={list}
            layout={layout}
            onChange={(chosen) => choose({ layout: chosen })}
          />
          <CheckBox
            label={t('words.import.hasHeadings')}
            checked={choices.hasHeadings ?? list.headings !== null}
            onChange={(hasHeadings) => choose({ hasHeadings })}
          />
          {list.counts.otherLanguage > 0 && (
            <CheckBox
              label={t('words.import.keepOthers', { count: list.counts.otherLanguage })}
              checked={choices.keepsOtherLanguages ?? false}
              onChange={(keepsOtherLanguages) => choose({ keepsOtherLanguages })}
            />
          )}
          <Counts {...list.counts} />
        </>
      )}
      {skipped.length > 0 && (
        <div className="text-xs text-muted">
          {t('words.import.leftOut')}
          <Remarks remarks={skipped} onPick={selectLine} />
        </div>
      )}
      {faults.length > 0 && (
        <Notice
          tone="problem"
          actions={
            words.length > 0 && (
              <CheckBox
                label={t('words.import.skipFaults')}
                checked={skipsFaults}
                onChange={setSkipsFaults}
              />
            )
          }
        >
          {t(skipsFaults ? 'words.import.leftOut' : 'words.import.faults')}
          <Remarks remarks={faults} onPick={selectLine} />
        </Notice>
      )}
      <FailureNotice failure={action.failure} />
      <Button
        look="primary"
        busy={action.busy || draft.isStale}
        disabled={words.length === 0 || (faults.length > 0 && !skipsFaults) || draft.isStale}
        onClick={() => void action.run(importAll)}
      >
        {t('words.import.action', { count: words.length })}
      </Button>
    </Dialog>
  );
}

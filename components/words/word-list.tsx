import { BookOpen, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { deferred } from '@/components/ui/deferred';
import { TextField } from '@/components/ui/fields';
import { Empty, FailureNotice } from '@/components/ui/notice';
import type { SavedWord } from '@/lib/core/word';
import { t } from '@/lib/i18n';
import type { ShownText } from '@/lib/i18n/coded-text';
import { useProfile } from '@/lib/panel/app-state';
import { useAction } from '@/lib/panel/use-action';
import { useListReport } from '@/lib/panel/words/list-report';
import { useMatchingWords, useSavedWords } from '@/lib/panel/words/saved-words';
import { request } from '@/lib/panel/worker';
import { DeletionReport, ImportReport } from './list-reports';
import { SelectionBar } from './selection-bar';
import { WordEditor } from './word-editor';
import { WordExports } from './word-exports';
import { WordRow } from './word-row';

const WordImport = deferred(async () => (await import('./word-import')).WordImport);

const ROWS_AT_A_TIME = 50;

interface SavedWordsProps {
  words: SavedWord[];
  onAdd: () => void;
  onDelete: (words: SavedWord[]) => void;
}

function toggled(ids: ReadonlySet<string>, id: string): Set<string> {
  const next = new Set(ids);
  if (!next.delete(id)) next.add(id);
  return next;
}

function SavedWords({ words, onAdd, onDelete }: SavedWordsProps): ReactNode {
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const [edited, setEdited] = useState<SavedWord | null>(null);
  const [selected, setSelected] = useState<ReadonlySet<string> | null>(null);
  const matching = useMatchingWords(words, query);
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button size="small" icon={Plus} onClick={onAdd}>
          {t('words.add')}
        </Button>
        <WordExports words={words} />
      </div>
      <TextField
        type="search"
        label={t('words.search')}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <div className="flex items-center justify-between gap-2">
        <p role="status" className="text-xs text-muted">
          {matching.length === 0
            ? t('words.noMatch')
            : t('words.count', { count: matching.length })}
        </p>
        <Button size="small" look="quiet" onClick={() => setSelected(selected ? null : new Set())}>
          {t(selected ? 'common.cancel' : 'words.select')}
        </Button>
      </div>
      {selected && (
        <SelectionBar
          matching={matching}
          selected={selected}
          onChange={setSelected}
          onDelete={(chosen) => {
            setSelected(null);
            onDelete(chosen);
          }}
        />
      )}
      <ul
        aria-label={t('words.list')}
        className="-mt-1 divide-y divide-line card px-3 empty:hidden"
      >
        {matching.slice(0, limit).map((word) => (
          <WordRow
            key={word.id}
            word={word}
            onEdit={() => setEdited(word)}
            onDelete={() => onDelete([word])}
            selection={
              selected
                ? {
                    isSelected: selected.has(word.id),
                    toggle: () => setSelected(toggled(selected, word.id)),
                  }
                : undefined
            }
          />
        ))}
      </ul>
      {matching.length > limit && (
        <Button onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>{t('words.showMore')}</Button>
      )}
      {edited && <WordEditor word={edited} onClose={() => setEdited(null)} />}
    </>
  );
}

export function WordList(): ReactNode {
  const profileId = useProfile().id;
  const words = useSavedWords(profileId);
  const [isAdding, setAdding] = useState(false);
  const [report, setReport] = useListReport(profileId);
  const action = useAction();

  async function remove(deleted: SavedWord[]): Promise<void> {
    await request('words.delete', { profileId, wordIds: deleted.map(({ id }) => id) });
    setReport({ kind: 'deleted', words: deleted });
  }

  function onImported(text: ShownText): void {
    setAdding(false);
    setReport({ kind: 'imported', text });
  }

  if (!words) return null;
  return (
    <div className="flex flex-col gap-3">
      <div className="sticky top-2 z-10 empty:hidden">
        <FailureNotice failure={action.failure} />
        {report && report.kind !== 'imported' && (
          <DeletionReport report={report} onReport={setReport} />
        )}
      </div>
      {report?.kind !== 'deleted' && (words.length > 0 || report) && (
        <ImportReport report={report} onReport={setReport} />
      )}
      {words.length > 0 ? (
        <SavedWords
          words={words}
          onAdd={() => setAdding(true)}
          onDelete={(chosen) => void action.run(() => remove(chosen))}
        />
      ) : (
        <Empty
          icon={BookOpen}
          title={t('words.empty')}
          actions={
            <Button icon={Plus} onClick={() => setAdding(true)}>
              {t('words.add')}
            </Button>
          }
        >
          {t('words.emptyHelp')}
        </Empty>
      )}
      {isAdding && <WordImport onImported={onImported} onClose={() => setAdding(false)} />}
    </div>
  );
}

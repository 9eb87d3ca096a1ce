import { BookOpen, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { deferred } from '@/components/ui/deferred';
import { TextField } from '@/components/ui/fields';
import { Empty, FailureNotice, Notice } from '@/components/ui/notice';
import type { SavedWord } from '@/lib/core/word';
import { t, textOf } from '@/lib/i18n';
import type { ShownText } from '@/lib/i18n/coded-text';
import { coded } from '@/lib/i18n/english';
import { useProfile } from '@/lib/panel/app-state';
import { useAction } from '@/lib/panel/use-action';
import { useMatchingWords, useSavedWords } from '@/lib/panel/words/saved-words';
import { request } from '@/lib/panel/worker';
import { WordEditor } from './word-editor';
import { WordExports } from './word-exports';
import { WordRow } from './word-row';

const WordImport = deferred(async () => (await import('./word-import')).WordImport);

const ROWS_AT_A_TIME = 50;

interface SavedWordsProps {
  words: SavedWord[];
  onAdd: () => void;
  onDelete: (word: SavedWord) => void;
}

function SavedWords({ words, onAdd, onDelete }: SavedWordsProps): ReactNode {
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const [edited, setEdited] = useState<SavedWord | null>(null);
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
      <p role="status" className="text-xs text-muted">
        {matching.length === 0 ? t('words.noMatch') : t('words.count', { count: matching.length })}
      </p>
      <ul
        aria-label={t('words.list')}
        className="-mt-1 divide-y divide-line card px-3 empty:hidden"
      >
        {matching.slice(0, limit).map((word) => (
          <WordRow
            key={word.id}
            word={word}
            onEdit={() => setEdited(word)}
            onDelete={() => onDelete(word)}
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
  const [report, setReport] = useState<{ text: ShownText; deleted?: SavedWord } | null>(null);
  const action = useAction();

  async function remove(word: SavedWord): Promise<void> {
    await request('words.delete', { profileId, wordIds: [word.id] });
    setReport({ text: coded('words.deleted', { word: word.lemma }), deleted: word });
  }

  async function bringBack(word: SavedWord): Promise<void> {
    await request('words.save', { profileId, words: [word] });
    setReport({ text: coded('words.broughtBack', { word: word.lemma }) });
  }

  function onImported(text: ShownText): void {
    setAdding(false);
    setReport({ text });
  }

  if (!words) return null;
  const deleted = report?.deleted;
  return (
    <div className="flex flex-col gap-3">
      <div className="sticky top-2 z-10 empty:hidden">
        <FailureNotice failure={action.failure} />
        {report && (
          <Notice tone="good">
            {textOf(report.text)}{' '}
            {deleted && (
              <button
                key={deleted.id}
                type="button"
                autoFocus
                className="link"
                onClick={() => void action.run(() => bringBack(deleted))}
              >
                {t('common.undo')}
              </button>
            )}
          </Notice>
        )}
      </div>
      {words.length > 0 ? (
        <SavedWords
          words={words}
          onAdd={() => setAdding(true)}
          onDelete={(word) => void action.run(() => remove(word))}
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

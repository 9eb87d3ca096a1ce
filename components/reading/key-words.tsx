import { BookmarkPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { NewWord } from '@/lib/core/word';
import { t } from '@/lib/i18n';
import { useProfile } from '@/lib/panel/app-state';
import { useKnownWords } from '@/lib/panel/reading/use-known';
import { useAction } from '@/lib/panel/use-action';
import { request } from '@/lib/panel/worker';
import { LearningText } from '../learning/learning-text';
import { Button } from '../ui/button';
import { FailureNotice, Notice } from '../ui/notice';

/** A text's key words, to save in one go less any that the learner unticks. */
export function KeyWords({ entries }: { entries: NewWord[] }): ReactNode {
  const { id: profileId, explanationLanguage } = useProfile();
  const [unticked, setUnticked] = useState<readonly string[]>([]);
  const [added, setAdded] = useState(0);
  const known = useKnownWords(entries).map(({ lemma }) => lemma);
  const { busy, failure, run } = useAction();
  const words = entries.filter(({ lemma }) => ![...unticked, ...known].includes(lemma));

  function tick(lemma: string, isTicked: boolean): void {
    setUnticked(isTicked ? unticked.filter((other) => other !== lemma) : [...unticked, lemma]);
    setAdded(0);
  }
  async function save(): Promise<void> {
    setAdded((await request('words.save', { profileId, words })).length);
  }

  return (
    <>
      <ul className="flex flex-col gap-1.5">
        {entries.map(({ lemma, meaning, note }) => (
          <li key={lemma}>
            <label className="flex items-start gap-2.5">
              <input
                type="checkbox"
                className="mt-1.5 size-4 shrink-0"
                checked={known.includes(lemma) || !unticked.includes(lemma)}
                disabled={known.includes(lemma)}
                onChange={(event) => tick(lemma, event.target.checked)}
              />
              <span className="min-w-0">
                <LearningText className="font-serif text-line">{lemma}</LearningText>{' '}
                <span lang={explanationLanguage}>
                  <bdi className="ms-1 text-sm">{meaning}</bdi>{' '}
                  <bdi className="block text-xs text-muted">{note}</bdi>
                </span>
              </span>
              {known.includes(lemma) && (
                <span className="ms-auto mt-1 text-xs text-accent">{t('reading.words.known')}</span>
              )}
            </label>
          </li>
        ))}
      </ul>
      <FailureNotice failure={failure} />
      {added > 0 && <Notice tone="good">{t('words.import.added', { count: added })}</Notice>}
      {words.length > 0 && (
        <Button icon={BookmarkPlus} busy={busy} onClick={() => void run(save)}>
          {t('reading.words.save', { count: words.length })}
        </Button>
      )}
    </>
  );
}

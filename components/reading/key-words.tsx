import { BookmarkPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { NewWord } from '@/lib/core/word';
import { t } from '@/lib/i18n';
import { useProfile } from '@/lib/panel/app-state';
import { useAction } from '@/lib/panel/use-action';
import { request } from '@/lib/panel/worker';
import { LearningText } from '../learning/learning-text';
import { Button } from '../ui/button';
import { FailureNotice, Notice } from '../ui/notice';

/** A text's key words, to save in one go less any that the learner unticks. */
export function KeyWords({ entries }: { entries: NewWord[] }): ReactNode {
  const { id: profileId, explanationLanguage } = useProfile();
  const [unticked, setUnticked] = useState<readonly string[]>([]);
  const [saved, setSaved] = useState<{ added: number; known: number } | null>(null);
  const { busy, failure, run } = useAction();
  const words = entries.filter(({ lemma }) => !unticked.includes(lemma));

  function tick(lemma: string, isTicked: boolean): void {
    setUnticked(isTicked ? unticked.filter((other) => other !== lemma) : [...unticked, lemma]);
    setSaved(null);
  }
  async function save(): Promise<void> {
    const { added } = await request('words.import', { profileId, words });
    setSaved({ added, known: words.length - added });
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
                checked={!unticked.includes(lemma)}
                onChange={(event) => tick(lemma, event.target.checked)}
              />
              <span className="min-w-0">
                <LearningText className="font-serif text-line">{lemma}</LearningText>{' '}
                <span lang={explanationLanguage}>
                  <bdi className="ms-1 text-sm">{meaning}</bdi>{' '}
                  <bdi className="block text-xs text-muted">{note}</bdi>
                </span>
              </span>
            </label>
          </li>
        ))}
      </ul>
      <FailureNotice failure={failure} />
      {saved ? (
        <Notice tone="good">
          {saved.added > 0 && t('words.import.added', { count: saved.added })}{' '}
          {saved.known > 0 && t('words.import.known', { count: saved.known })}
        </Notice>
      ) : (
        <Button
          icon={BookmarkPlus}
          busy={busy}
          disabled={words.length === 0}
          onClick={() => void run(save)}
        >
          {t('reading.words.save', { count: words.length })}
        </Button>
      )}
    </>
  );
}

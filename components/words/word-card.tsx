import { BookmarkPlus } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { LearningText, useLearningLanguage } from '@/components/learning/learning-text';
import { ModelWait } from '@/components/models/model-wait';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextField } from '@/components/ui/fields';
import { FailureNotice, failureText, Notice } from '@/components/ui/notice';
import { ListenButton } from '@/components/voice/listen-button';
import type { Failure } from '@/lib/core/errors';
import { WORD_LIMITS } from '@/lib/core/word';
import type { Explanation, Sighting } from '@/lib/core/words/explanation';
import { t } from '@/lib/i18n';
import { useProfile } from '@/lib/panel/app-state';
import { useAction } from '@/lib/panel/use-action';
import { useExplanation } from '@/lib/panel/words/use-explanation';
import { request } from '@/lib/panel/worker';

function Failed({ failure, onRetry }: { failure: Failure; onRetry: () => void }): ReactNode {
  // The same selection would be refused again.
  const actions = failure.code !== 'bad_request' && (
    <Button size="small" onClick={onRetry}>
      {t('common.tryAgain')}
    </Button>
  );
  return (
    <Notice tone="problem" actions={actions}>
      {failureText(failure)}
    </Notice>
  );
}

function Explained({
  explanation,
  onRetry,
}: {
  explanation: Explanation;
  onRetry: () => void;
}): ReactNode {
  const { id: profileId, explanationLanguage } = useProfile();
  const { entry, by, failure, isSaved, isMeaningUnsaved } = explanation;
  const storedMeaning = isMeaningUnsaved ? '' : entry.meaning;
  const [typed, setTyped] = useState('');
  const [savedMeaning, setSavedMeaning] = useState(isSaved ? storedMeaning : null);
  const saving = useAction();
  const known = entry.meaning || savedMeaning;
  const meaning = known || typed.trim();

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    const words = [{ ...entry, meaning }];
    if (await saving.run(() => request('words.save', { profileId, words })))
      setSavedMeaning(meaning);
  }

  return (
    <form className="flex flex-col gap-3" onSubmit={(event) => void save(event)}>
      <div role="status">
        {known && (
          <p dir="auto" lang={by === 'model' ? explanationLanguage : undefined} className="text-lg">
            {known}
          </p>
        )}
        <p className="text-sm text-muted">
          <LearningText className="font-medium text-ink">{entry.lemma}</LearningText>
          {entry.note && (
            <>
              {' '}
              · <bdi>{entry.note}</bdi>
            </>
          )}
        </p>
      </div>
      {failure && <Failed failure={failure} onRetry={onRetry} />}
      {by === 'offline' && !failure && (
        <p className="text-xs text-muted">{t('words.needsModel')}</p>
      )}
      {!known && (
        <TextField
          label={t('words.ownMeaning')}
          maxLength={WORD_LIMITS.meaning}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      <FailureNotice failure={saving.failure} />
      {savedMeaning === meaning ? (
        <Notice tone="good">{t('words.saved')}</Notice>
      ) : (
        <Button type="submit" look="primary" icon={BookmarkPlus} busy={saving.busy}>
          {savedMeaning === null ? t('words.saveWord') : t('words.saveMeaning')}
        </Button>
      )}
    </form>
  );
}

interface WordCardProps extends Sighting {
  /** Saves the word without a further click. */
  save?: boolean;
  onClose: () => void;
}

/** What a word means where it was met, and a way to keep it. */
export function WordCard({ save = false, onClose, ...sighting }: WordCardProps): ReactNode {
  const { outcome, retry, stop } = useExplanation(sighting, save);
  const language = useLearningLanguage();
  return (
    <Dialog title={t('words.word')} onClose={onClose}>
      <div {...language} className="font-serif">
        <div className="flex items-center justify-between gap-2">
          <p className="line-clamp-2 min-w-0 text-3xl leading-snug">{sighting.word}</p>
          <ListenButton text={sighting.word} />
        </div>
        {sighting.sentence && <p className="mt-1 line-clamp-5 text-muted">{sighting.sentence}</p>}
      </div>
      {outcome === null ? (
        <>
          <p role="status" className="text-sm text-muted">
            {t('words.lookingUp')}
          </p>
          <ModelWait onStop={stop} />
        </>
      ) : 'failure' in outcome ? (
        <Failed failure={outcome.failure} onRetry={retry} />
      ) : (
        <Explained explanation={outcome.explanation} onRetry={retry} />
      )}
    </Dialog>
  );
}

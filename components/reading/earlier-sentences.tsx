import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '@/lib/i18n';
import { useProfile } from '@/lib/panel/app-state';
import { showSentence } from '@/lib/panel/reading/reading';
import { useLatestSentences } from '@/lib/panel/reading/use-sentences';
import { useAction } from '@/lib/panel/use-action';
import { request } from '@/lib/panel/worker';
import { LearningText } from '../learning/learning-text';
import { Button, IconButton } from '../ui/button';
import { Section } from '../ui/layout';
import { FailureNotice } from '../ui/notice';

const AT_FIRST = 3;
const STEP = 20;

export function EarlierSentences(): ReactNode {
  const { id: profileId } = useProfile();
  const [count, setCount] = useState(AT_FIRST);
  const sentences = useLatestSentences(profileId, count + 1);
  const { failure, run } = useAction();
  if (sentences.length === 0) return null;
  return (
    <Section title={t('reading.sentence.earlier')}>
      <ul className="card divide-y divide-line">
        {sentences.slice(0, count).map(({ id: sentenceId, text }) => (
          <li key={sentenceId} className="flex items-center pe-1">
            <button
              type="button"
              className="min-w-0 flex-1 rounded-xl px-3 py-2 text-start"
              onClick={() => showSentence({ profileId, sentenceId })}
            >
              <LearningText className="line-clamp-2 font-serif">{text}</LearningText>
            </button>
            <IconButton
              icon={Trash2}
              label={t('reading.sentence.delete', { text })}
              onClick={() => void run(() => request('sentence.delete', { profileId, sentenceId }))}
            />
          </li>
        ))}
      </ul>
      {sentences.length > count && (
        <Button size="small" onClick={() => setCount(count + STEP)}>
          {t('words.showMore')}
        </Button>
      )}
      <FailureNotice failure={failure} />
    </Section>
  );
}

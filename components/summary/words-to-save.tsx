import { Check, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LearningText } from '@/components/learning/learning-text';
import { Button } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import type { NewWord } from '@/lib/core/word';
import { useProfile } from '@/lib/panel/session';
import { useAction } from '@/lib/panel/use-action';
import { request } from '@/lib/panel/worker';

export function WordsToSave({ words }: { words: NewWord[] }): ReactNode {
  const profileId = useProfile().id;
  const [saved, setSaved] = useState<readonly string[]>([]);
  const { failure, run } = useAction();
  async function save(word: NewWord): Promise<void> {
    await request('words.save', { profileId, words: [word] });
    setSaved((before) => [...before, word.word]);
  }
  return (
    <>
      <ul className="flex flex-wrap gap-2">
        {words.map((word) => {
          const isSaved = saved.includes(word.word);
          return (
            <li key={word.word} className="max-w-full">
              <Button
                size="small"
                icon={isSaved ? Check : Plus}
                aria-pressed={isSaved}
                title={word.meaning || word.sentence}
                onClick={() => isSaved || run(() => save(word))}
              >
                <span className="sr-only">Save </span>
                <LearningText className="font-serif text-base font-normal">
                  {word.word}
                </LearningText>
              </Button>
            </li>
          );
        })}
      </ul>
      <FailureNotice failure={failure} />
    </>
  );
}

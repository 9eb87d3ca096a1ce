import { useState, type ReactNode } from 'react';
import type { PageLink } from '@/lib/core/scenario';
import type { Sighting } from '@/lib/core/words/explanation';
import { sentenceAround } from '@/lib/core/words/sentence-around';
import { useProfile } from '@/lib/panel/app-state';
import { LineWords } from '../conversation/line-words';
import { WordCard } from '../words/word-card';

/** Text in the language being learnt, in which any word can be looked up. */
export function Passage({ paragraphs, page }: { paragraphs: string[]; page: PageLink }): ReactNode {
  const { language } = useProfile();
  const [sighting, setSighting] = useState<Sighting | null>(null);
  return (
    <>
      {paragraphs.map((text, position) => (
        <LineWords
          key={position}
          text={text}
          reading={null}
          onWord={(word, start) =>
            setSighting({
              word,
              sentence: sentenceAround(text, start, word.length, language),
              page,
            })
          }
        />
      ))}
      {sighting && <WordCard {...sighting} onClose={() => setSighting(null)} />}
    </>
  );
}

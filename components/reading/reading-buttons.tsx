import { BookOpenText, Highlighter } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/i18n';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { usePainted } from '../ui/use-painted';

const MarkMyWords = deferred(async () => (await import('../marks/mark-my-words')).MarkMyWords);

/** The two ways to read a page with Aparte, for a grid of two columns. */
export function ReadingButtons({ onRead }: { onRead: () => void }): ReactNode {
  const painted = usePainted();
  // It holds the place for the few frames until the tab has been asked whether it is marked.
  const placeholder = (
    <Button size="small" icon={Highlighter} aria-disabled>
      {t('marks.title')}
    </Button>
  );
  return (
    <>
      <Button size="small" icon={BookOpenText} onClick={onRead}>
        {t('reading.title')}
      </Button>
      {painted ? <MarkMyWords size="small" meanwhile={placeholder} /> : placeholder}
    </>
  );
}

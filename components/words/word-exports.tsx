import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SendToAnki } from '@/components/anki/send-to-anki';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { SavedWord } from '@/lib/core/word';
import { t } from '@/lib/i18n';
import { useProfile } from '@/lib/panel/app-state';
import { exportWords } from '@/lib/panel/words/saved-words';

type Format = Parameters<typeof exportWords>[0];

/** The ways out for a list of words, for a row of buttons that wraps. */
export function WordExports({ words }: { words: SavedWord[] }): ReactNode {
  const profile = useProfile();
  const [saved, setSaved] = useState<Format | null>(null);
  const button = (format: Format, label?: string, title?: string): ReactNode => (
    <Button
      size="small"
      icon={Download}
      aria-label={label}
      title={title}
      onClick={() => {
        exportWords(format, words, profile);
        setSaved(format);
      }}
    >
      {t(`history.export.${format}`)}
    </Button>
  );
  return (
    <>
      <SendToAnki kind="words" />
      {button('anyAnki')}
      {button('anki', t('words.exportAnki'), t('anki.englishOnly'))}
      {button('csv', t('words.exportCsv'))}
      {saved && saved !== 'csv' && (
        <div className="order-last w-full">
          <Notice>
            {t(saved === 'anki' ? 'anki.englishOnly' : 'history.export.anyAnki.next')}
          </Notice>
        </div>
      )}
    </>
  );
}

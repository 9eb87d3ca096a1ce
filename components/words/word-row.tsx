import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LearningText, useLearningLanguage } from '@/components/learning/learning-text';
import { PageLink } from '@/components/page/page-link';
import { IconButton } from '@/components/ui/button';
import { rich } from '@/components/ui/rich';
import { ListenButton } from '@/components/voice/listen-button';
import type { SavedWord } from '@/lib/core/word';
import { t } from '@/lib/i18n';
import { coded } from '@/lib/i18n/english';

interface WordRowProps {
  word: SavedWord;
  onEdit: () => void;
  onDelete: () => void;
  /** While words are being selected, a box takes the place of the buttons. */
  selection?: { isSelected: boolean; toggle: () => void };
}

export function WordRow({ word, onEdit, onDelete, selection }: WordRowProps): ReactNode {
  const { lemma, meaning, note, sentence, page } = word;
  const language = useLearningLanguage();
  return (
    <li className="py-2.5">
      <div className="-me-1.5 flex items-start">
        <div className="min-w-0 flex-1">
          <p>
            <LearningText className="font-serif text-line">{lemma}</LearningText>{' '}
            <span className="ms-1 text-xs text-muted">
              <bdi>{note}</bdi>
            </span>
          </p>
          <p className={`text-sm ${meaning ? '' : 'text-muted'}`}>
            <bdi>{meaning || t('words.noMeaning')}</bdi>
          </p>
        </div>
        {selection ? (
          <input
            type="checkbox"
            className="m-1.5 size-6 shrink-0 accent-accent"
            aria-label={t('words.selectWord', { word: lemma })}
            checked={selection.isSelected}
            onChange={selection.toggle}
          />
        ) : (
          <>
            <ListenButton text={lemma} />
            <IconButton icon={Pencil} label={t('words.edit', { word: lemma })} onClick={onEdit} />
            <IconButton
              icon={Trash2}
              label={t('words.delete', { word: lemma })}
              onClick={onDelete}
            />
          </>
        )}
      </div>
      {sentence && (
        <p {...language} className="mt-1 line-clamp-3 font-serif text-sm text-muted">
          {sentence}
        </p>
      )}
      {page && (
        <p className="mt-1 truncate text-xs text-muted">
          {rich(coded('words.fromPage', { title: page.title }), {
            link: () => <PageLink page={page} />,
          })}
        </p>
      )}
    </li>
  );
}

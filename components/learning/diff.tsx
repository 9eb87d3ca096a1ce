import { Fragment, type ReactNode } from 'react';
import { diffWords } from '@/lib/core/text/diff';
import { useLearningLanguage } from './learning-text';

const LOOKS = {
  // A heavier line hides the strokes of Arabic letters.
  removed: 'text-danger rtl:decoration-danger/60 rtl:decoration-1',
  added: 'font-semibold text-accent decoration-2 underline-offset-4',
};

interface DiffProps {
  before: string;
  after: string;
  className?: string;
}

/** Struck out and underlined, so that it reads without colour. */
export function Diff({ before, after, className = '' }: DiffProps): ReactNode {
  const language = useLearningLanguage();
  const parts = diffWords(before, after, language.lang);
  return (
    <span {...language} className={`block whitespace-pre-wrap ${className}`}>
      {parts.map(({ kind, text }, position) => {
        if (kind === 'same') return text;
        const [, lead, words, trail] = /^(\s*)(.*?)(\s*)$/su.exec(text) ?? [];
        // Without a space, Arabic letters would join across the old word and the new.
        const gap = kind === 'removed' && parts[position + 1]?.kind === 'added' ? ' ' : '';
        const Mark = kind === 'removed' ? 'del' : 'ins';
        return (
          <Fragment key={position}>
            {lead}
            <Mark className={LOOKS[kind]}>{words}</Mark>
            {trail || gap}
          </Fragment>
        );
      })}
    </span>
  );
}

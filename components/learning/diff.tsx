import type { ReactNode } from 'react';
import { diffWords } from '@/lib/core/text/diff';
import { useLearningLanguage } from './learning-text';

interface DiffProps {
  before: string;
  after: string;
  className?: string;
}

/** Struck out and underlined, so that it reads without colour. */
export function Diff({ before, after, className = '' }: DiffProps): ReactNode {
  const language = useLearningLanguage();
  return (
    <span {...language} className={`block whitespace-pre-wrap ${className}`}>
      {diffWords(before, after, language.lang).map(({ kind, text }, position) => {
        if (kind === 'same') return text;
        return kind === 'removed' ? (
          <del key={position} className="text-danger [&:has(+ins)]:me-1">
            {text}
          </del>
        ) : (
          <ins key={position} className="font-semibold text-accent decoration-2 underline-offset-4">
            {text}
          </ins>
        );
      })}
    </span>
  );
}

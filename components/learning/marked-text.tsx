import type { ReactNode } from 'react';
import { useLearningLanguage } from './learning-text';

interface MarkedTextProps {
  parts: readonly { text: string; wrong: boolean }[];
  className?: string;
}

/** Text with its doubtful places marked, as the retry gate reports them. */
export function MarkedText({ parts, className = '' }: MarkedTextProps): ReactNode {
  return (
    <span {...useLearningLanguage()} className={`block whitespace-pre-wrap ${className}`}>
      {parts.map(({ text, wrong }, position) =>
        wrong ? (
          <mark
            key={position}
            className="rounded-sm bg-danger-soft font-semibold text-danger underline decoration-2 underline-offset-4"
          >
            {text}
          </mark>
        ) : (
          text
        ),
      )}
    </span>
  );
}

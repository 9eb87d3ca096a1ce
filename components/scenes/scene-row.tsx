import { useId, type ReactNode } from 'react';
import type { Scenario } from '@/lib/core/scenario';

interface SceneRowProps {
  scenario: Scenario;
  needsModel: boolean;
  onStart: () => void;
  /** Further buttons, beside the one that starts it. */
  children?: ReactNode;
}

export function SceneRow({ scenario, needsModel, onStart, children }: SceneRowProps): ReactNode {
  const id = useId();
  return (
    // Rows out of sight are not laid out, which keeps the panel's first paint short.
    <li className="flex items-center [contain-intrinsic-size:auto_5.5rem] [content-visibility:auto]">
      <button
        type="button"
        aria-labelledby={`${id}title`}
        aria-describedby={`${id}blurb ${id}level`}
        onClick={onStart}
        className="min-w-0 flex-1 rounded-xl px-3.5 py-3 text-left -outline-offset-2 hover:bg-sunken"
      >
        <span className="flex items-baseline justify-between gap-3">
          <bdi id={`${id}title`} className="min-w-0 font-serif text-line leading-snug">
            {scenario.title}
          </bdi>
          <span id={`${id}level`} className="shrink-0 text-xs text-muted">
            {needsModel && 'needs a model · '}
            {scenario.level}
          </span>
        </span>
        <span id={`${id}blurb`} dir="auto" className="mt-0.5 block text-sm text-muted">
          {scenario.blurb}
        </span>
      </button>
      {children}
    </li>
  );
}

import { ChevronDown, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HelpKind } from '@/lib/core/reading/help';
import { t } from '@/lib/i18n';
import { useHasModel } from '@/lib/panel/app-state';
import type { Helper } from '@/lib/panel/reading/use-help';
import { useArriving } from '@/lib/panel/teacher/use-arriving';
import { useAction } from '@/lib/panel/use-action';
import { LearningText } from '../learning/learning-text';
import { Waiting } from '../models/waiting';
import { Button } from '../ui/button';
import { FailureNotice } from '../ui/notice';

interface HelpPartProps {
  kind: HelpKind;
  icon: LucideIcon;
  helper: Helper;
  /** There is more of it to ask for. */
  goesOn?: boolean;
  /** What has been given so far. */
  children: ReactNode;
}

/** One kind of help. Opening it asks the model, unless it is kept. */
export function HelpPart({ kind, icon: Icon, helper, goesOn, children }: HelpPartProps): ReactNode {
  const hasModel = useHasModel();
  const [isOpen, setOpen] = useState(kind === 'gist' && Boolean(children));
  const { busy, failure, run, stop } = useAction({ outlivesScreen: true });
  const { gist, paragraphs } = useArriving(`${kind} ${helper.textId}`, busy);
  // The answer is shown a moment before the wait is over, and must not stand there twice.
  const [given, setGiven] = useState(helper.help[kind]);
  const soFar = given === helper.help[kind] ? [gist, paragraphs].flat() : [];
  const arriving = soFar.filter((text) => typeof text === 'string');

  function ask(): void {
    setGiven(helper.help[kind]);
    if (!busy) void run((signal) => helper.ask(kind, signal));
  }

  function toggle(): void {
    setOpen(!isOpen);
    if (!isOpen && !children) ask();
  }

  return (
    <div className="card">
      <h3>
        <button
          type="button"
          aria-expanded={isOpen}
          disabled={!hasModel && !children}
          className="flex min-h-11 w-full items-center gap-2 rounded-xl px-3 text-start font-medium disabled:opacity-45"
          onClick={toggle}
        >
          <Icon aria-hidden className="size-4 shrink-0 text-accent" />
          <span className="min-w-0 flex-1">{t(`reading.help.${kind}`)}</span>
          <ChevronDown aria-hidden className={`size-4 text-muted ${isOpen ? 'rotate-180' : ''}`} />
        </button>
      </h3>
      {isOpen && (
        <div aria-busy={busy} className="flex flex-col gap-2 px-3 pb-3">
          {children}
          {arriving.map((text, position) => (
            <LearningText key={position} className="block font-serif text-line text-muted">
              {text}
            </LearningText>
          ))}
          {busy && arriving.length === 0 && (
            <p role="status" className="text-sm text-muted">
              {t('reading.waiting')}
            </p>
          )}
          {busy && <Waiting onStop={stop} />}
          <FailureNotice failure={failure} />
          {hasModel && (children ? goesOn : !busy) && (
            <Button size="small" className="self-start" busy={busy} onClick={ask}>
              {t(children ? 'reading.simpler.more' : 'common.tryAgain')}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

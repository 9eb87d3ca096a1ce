import { ArrowLeft, ChevronDown, Circle, CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { refOf, type Conversation } from '@/lib/core/conversation';
import type { Usage } from '@/lib/core/usage';
import { showConversation } from '@/lib/panel/navigation';
import { useAction } from '@/lib/panel/use-action';
import { request } from '@/lib/panel/worker';
import { Button, IconButton } from '../ui/button';
import { FailureNotice } from '../ui/notice';

function describeUsage({ inputTokens, outputTokens, costUsd }: Usage): string {
  const tokens = `${(inputTokens + outputTokens).toLocaleString('en')} tokens`;
  if (costUsd === null) return `${tokens} · price unknown`;
  if (costUsd === 0) return `${tokens} · no cost`;
  return `${tokens} · about $${costUsd.toFixed(costUsd < 0.1 ? 4 : 2)}`;
}

function GoalMark({ met }: { met: boolean }): ReactNode {
  const Icon = met ? CircleCheck : Circle;
  return (
    <Icon
      aria-hidden
      className={`size-3.5 shrink-0 ${met ? 'fill-accent-soft text-accent' : 'text-edge'}`}
    />
  );
}

/** The scene's name, and its goals ticking off in one line that opens into a list. */
export function SceneBar({ conversation }: { conversation: Conversation }): ReactNode {
  const { scenario, goalsMet, phase, usage } = conversation;
  const [open, setOpen] = useState(false);
  const action = useAction();
  const next = scenario.goals.find(({ id }) => !goalsMet.includes(id));
  return (
    <div className="border-b border-line">
      <div className="mx-auto max-w-2xl px-2 py-1.5">
        <div className="flex items-center gap-1">
          <IconButton
            icon={ArrowLeft}
            label="Back to scenes"
            onClick={() => action.run(() => showConversation(null))}
          />
          <div className="min-w-0 flex-1">
            <h2 className="truncate font-serif text-base leading-tight">
              <bdi>{scenario.title}</bdi>
            </h2>
            <button
              type="button"
              aria-expanded={open}
              onClick={() => setOpen(!open)}
              className="flex h-6 max-w-full items-center gap-0.5 text-xs text-muted hover:text-ink"
            >
              {scenario.goals.map(({ id }) => (
                <GoalMark key={id} met={goalsMet.includes(id)} />
              ))}
              <span className="sr-only">
                Goals: {goalsMet.length} of {scenario.goals.length} met.{' '}
              </span>
              <bdi className="ml-1 truncate">
                {next ? (phase === 'roleplay' ? next.text : 'Goals') : 'Every goal met'}
              </bdi>
              <ChevronDown
                aria-hidden
                className={`size-3.5 shrink-0 ${open ? 'rotate-180' : ''}`}
              />
            </button>
          </div>
          {phase !== 'completed' && (
            <Button
              size="small"
              onClick={() => action.run(() => request('conversation.finish', refOf(conversation)))}
            >
              Finish
            </Button>
          )}
        </div>
        {open && (
          <ul className="flex flex-col gap-1 py-1.5 pl-9 text-sm">
            {scenario.goals.map(({ id, text }) => (
              <li key={id} className="flex items-center gap-2">
                <GoalMark met={goalsMet.includes(id)} />
                <bdi>{text}</bdi>
                {goalsMet.includes(id) && <span className="sr-only">(met)</span>}
              </li>
            ))}
          </ul>
        )}
        {(open || phase === 'completed') && conversation.tutor === 'model' && (
          <p className="pl-9 text-xs text-muted">{describeUsage(usage)}</p>
        )}
        <FailureNotice failure={action.failure} />
      </div>
    </div>
  );
}

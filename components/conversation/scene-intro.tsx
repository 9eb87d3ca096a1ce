import type { ReactNode } from 'react';
import type { Conversation } from '@/lib/core/conversation';
import { deferred } from '../ui/deferred';

const PageSource = deferred(async () => (await import('../page/page-source')).PageSource);

/** The stage directions above the first line. */
export function SceneIntro({ conversation }: { conversation: Conversation }): ReactNode {
  const { scenario, origin, personaName, tutor } = conversation;
  return (
    <div className="flex flex-col gap-2 text-muted">
      <p dir="auto" className="font-serif text-sm italic">
        {scenario.setting}
      </p>
      <p className="text-xs">
        With <bdi>{personaName}</bdi> ({scenario.role}).
        {tutor === 'offline' &&
          ' This tutor is scripted. Its rules catch common mistakes, not all.'}
      </p>
      {origin.kind === 'page' && <PageSource page={origin.page} />}
    </div>
  );
}

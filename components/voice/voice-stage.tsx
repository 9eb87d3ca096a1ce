import { useEffect, type ReactNode } from 'react';
import type { Conversation } from '@/lib/core/conversation';
import { leaveVoice, useVoice } from '@/lib/panel/voice/state';
import { deferred } from '../ui/deferred';

const VoiceStatus = deferred(async () => (await import('./voice-status')).VoiceStatus);
const LiveControls = deferred(async () => (await import('./live-controls')).LiveControls);

interface VoiceStageProps {
  conversation: Conversation;
  /** The message box, which gives way to the talk button during live voice. */
  children: ReactNode;
}

export function VoiceStage({ conversation, children }: VoiceStageProps): ReactNode {
  const isLive = useVoice(({ live }) => live !== 'off');
  const hasStatus = useVoice(({ dictation, notice }) => dictation !== 'off' || notice !== null);
  useEffect(() => leaveVoice, [conversation.id]);
  return (
    <>
      {hasStatus && <VoiceStatus />}
      {isLive ? <LiveControls personaName={conversation.personaName} /> : children}
    </>
  );
}

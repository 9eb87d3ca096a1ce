import { AudioLines, Mic } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Conversation } from '@/lib/core/conversation';
import { dictate, startLive, useVoice } from '@/lib/panel/voice/state';
import { IconButton } from '../ui/button';
import { usePushToTalk } from './use-push-to-talk';

const STATES = {
  off: 'ready',
  opening: 'listening',
  listening: 'listening',
  transcribing: 'busy',
} as const;

export function VoiceControls({ conversation }: { conversation: Conversation }): ReactNode {
  const state = useVoice(({ dictation }) => STATES[dictation]);
  const pushToTalk = usePushToTalk(state, dictate);
  const { pending, pendingRetry } = conversation;
  return (
    <>
      <IconButton
        icon={Mic}
        label="Dictate"
        title="Dictate: hold or tap (Alt+M)"
        busy={state === 'busy'}
        {...pushToTalk}
      />
      <IconButton
        icon={AudioLines}
        label="Live voice"
        disabled={state !== 'ready' || pending !== null || pendingRetry !== null}
        onClick={startLive}
      />
    </>
  );
}

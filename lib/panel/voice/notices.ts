import { toFailure } from '@/lib/core/errors';
import type { TakeVerdict } from '@/lib/core/voice/pcm';
import { MicrophoneError, openPermissionTab } from '@/lib/voice/microphone-access';
import type { VoiceNotice } from './state';

export const allowMicrophone = openPermissionTab;

export const NOTHING_SENT: Record<Exclude<TakeVerdict, 'speech'>, VoiceNotice> = {
  'too-short': {
    tone: 'info',
    message: 'That was too short. Hold the button as you speak, or tap it before and after.',
  },
  silent: {
    tone: 'info',
    message: 'Nothing was heard. Check that the microphone is not muted, and speak closer to it.',
  },
};

/** Says what went wrong. On the microphone's first use, it also opens the tab that asks for it. */
export function reportFault(error: unknown, remedy?: VoiceNotice['remedy']): VoiceNotice {
  if (!(error instanceof MicrophoneError)) {
    return { tone: 'problem', message: toFailure(error).message, remedy };
  }
  const { message, reason } = error;
  if (reason === 'unasked') {
    void openPermissionTab();
    return { tone: 'info', message };
  }
  const needsLeave = reason === 'refused' || reason === 'revoked';
  return { tone: 'problem', message, remedy: needsLeave ? 'allow-microphone' : remedy };
}

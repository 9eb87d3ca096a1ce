import { useEffect, useState } from 'react';
import {
  MicrophoneError,
  microphonePermission,
  requestMicrophone,
} from '@/lib/voice/microphone-access';

export { openSiteSettings } from '@/lib/voice/microphone-access';

type Answer = 'asking' | 'allowed' | MicrophoneError;

async function ask(): Promise<Answer> {
  try {
    for (const track of (await requestMicrophone()).getTracks()) track.stop();
    return 'allowed';
  } catch (error) {
    return error instanceof MicrophoneError ? error : new MicrophoneError('busy');
  }
}

/** Shows Chrome's microphone prompt, and follows later changes of the answer. */
export function useMicrophonePrompt(): { answer: Answer; askAgain: () => void } {
  const [answer, setAnswer] = useState<Answer>('asking');
  useEffect(() => {
    const stop = new AbortController();
    const follow = (): void => void ask().then(setAnswer);
    follow();
    void microphonePermission().then((permission) => {
      // A permission that was taken away is not asked for again unbidden.
      const onChange = (): void =>
        permission.state === 'prompt' ? setAnswer(new MicrophoneError('unasked')) : follow();
      permission.addEventListener('change', onChange, stop);
    });
    return () => stop.abort();
  }, []);
  function askAgain(): void {
    setAnswer('asking');
    void ask().then(setAnswer);
  }
  return { answer, askAgain };
}

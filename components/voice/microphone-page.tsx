import { Mic } from 'lucide-react';
import type { ReactNode } from 'react';
import { openSiteSettings, useMicrophonePrompt } from '@/lib/panel/voice/permission';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

function Outcome(): ReactNode {
  const { answer, askAgain } = useMicrophonePrompt();
  if (answer === 'asking') return <Notice>Choose “Allow” in Chrome’s prompt.</Notice>;
  if (answer === 'allowed') {
    return (
      <Notice tone="good">
        The microphone is allowed. Go back to Aparte and speak. If you chose “Allow this time”, keep
        this tab open: the permission ends with it.
      </Notice>
    );
  }
  const isBlocked = answer.reason === 'refused';
  const remedy = (
    <Button size="small" onClick={isBlocked ? openSiteSettings : askAgain}>
      {isBlocked ? 'Open Chrome’s settings' : 'Ask again'}
    </Button>
  );
  return (
    <Notice tone="problem" actions={remedy}>
      {answer.reason === 'unasked' ? 'The microphone has not been allowed.' : answer.message}
    </Notice>
  );
}

/** A side panel cannot show Chrome's microphone prompt, so this tab does. */
export function MicrophonePage(): ReactNode {
  return (
    <main className="mx-auto flex max-w-md flex-col gap-4 px-4 pt-32 pb-8">
      <Mic aria-hidden className="size-12 rounded-full bg-accent-soft p-3 text-accent" />
      <h1 className="font-serif text-2xl">Let Aparte hear you</h1>
      <p className="text-muted">
        Aparte sends audio only when you press the talk button, and shows you where it goes. It
        never stores it.
      </p>
      <Outcome />
    </main>
  );
}

import { browser } from 'wxt/browser';
import { withCalling } from '@/lib/engine/models/calling';
import type { Ports } from '@/lib/engine/ports';
import { dispatch } from '@/lib/messaging/dispatch';
import { requestSchema, type Handlers, type Response } from '@/lib/messaging/protocol';
import { ankiHandlers } from './handlers/anki';
import { conversationHandlers } from './handlers/conversation';
import { correctionHandlers } from './handlers/correction';
import { dataHandlers } from './handlers/data';
import { memoryHandlers } from './handlers/memory';
import { modelHandlers } from './handlers/model';
import { profileHandlers } from './handlers/profile';
import { readingHandlers } from './handlers/reading';
import { signInHandlers } from './handlers/sign-in';
import { teacherHandlers } from './handlers/teacher';
import { voiceHandlers } from './handlers/voice';
import { wordHandlers } from './handlers/words';
import { writingHandlers } from './handlers/writing';
import { registerLifelines } from './lifelines';

/** A script injected into a web page has our id too, so it is the address that tells. */
function isOwnPage({ id, url }: { id?: string; url?: string }): boolean {
  return id === browser.runtime.id && url?.startsWith(browser.runtime.getURL('/')) === true;
}

/** The click that a request comes with would not outlast a wait. */
function needsGesture(message: unknown): boolean {
  return requestSchema.safeParse(message).data?.type === 'marks.keep';
}

function handlersFor(ports: Ports, resumeJobs: () => void): Handlers {
  return {
    ...profileHandlers(ports, resumeJobs),
    ...conversationHandlers(ports),
    ...correctionHandlers(ports),
    ...teacherHandlers(ports),
    ...modelHandlers(ports),
    ...signInHandlers(ports),
    ...dataHandlers(ports),
    ...wordHandlers(ports),
    ...readingHandlers(ports),
    ...writingHandlers(ports, (own) => handlersFor(own, resumeJobs)),
    ...memoryHandlers(ports),
    ...voiceHandlers(ports),
    ...ankiHandlers(ports),
  };
}

export function registerRequests(
  ports: Ports,
  resumeJobs: () => void,
  clockChecked: () => Promise<void>,
): void {
  const whileWanted = registerLifelines();
  const answer = (message: unknown, own = ports): Promise<Response> =>
    needsGesture(message)
      ? dispatch(handlersFor(own, resumeJobs), message)
      : clockChecked().then(() => dispatch(handlersFor(own, resumeJobs), message));
  browser.runtime.onMessage.addListener(
    (message: unknown, sender: { id?: string; url?: string }) => {
      if (!isOwnPage(sender)) return undefined;
      const lifeline = requestSchema.safeParse(message).data?.lifeline;
      return lifeline
        ? whileWanted(lifeline, (signal) => answer(message, withCalling(ports, { signal })))
        : answer(message);
    },
  );
}

import { browser } from 'wxt/browser';
import type { Ports } from '@/lib/engine/ports';
import { dispatch } from '@/lib/messaging/dispatch';
import type { Handlers } from '@/lib/messaging/protocol';
import { conversationHandlers } from './handlers/conversation';
import { correctionHandlers } from './handlers/correction';
import { dataHandlers } from './handlers/data';
import { memoryHandlers } from './handlers/memory';
import { modelHandlers } from './handlers/model';
import { profileHandlers } from './handlers/profile';
import { voiceHandlers } from './handlers/voice';
import { wordHandlers } from './handlers/words';

/** A script injected into a web page has our id too, so it is the address that tells. */
function isOwnPage({ id, url }: { id?: string; url?: string }): boolean {
  return id === browser.runtime.id && url?.startsWith(browser.runtime.getURL('/')) === true;
}

export function registerRequests(ports: Ports, resumeJobs: () => void): void {
  const handlers: Handlers = {
    ...profileHandlers(ports, resumeJobs),
    ...conversationHandlers(ports),
    ...correctionHandlers(ports),
    ...modelHandlers(ports),
    ...dataHandlers(ports),
    ...wordHandlers(ports),
    ...memoryHandlers(ports),
    ...voiceHandlers(ports),
  };
  browser.runtime.onMessage.addListener(
    (message: unknown, sender: { id?: string; url?: string }) =>
      isOwnPage(sender) ? dispatch(handlers, message) : undefined,
  );
}

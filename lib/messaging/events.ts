import { browser } from 'wxt/browser';
import { eventSchema, type AparteEvent } from '@/lib/core/events';

export function announce(event: AparteEvent): void {
  // With no page open there is nobody to tell, and that is no fault.
  browser.runtime.sendMessage(event).catch(() => undefined);
}

/** Returns the function that stops listening. */
export function onEvent(listener: (event: AparteEvent) => void): () => void {
  const receive = (message: unknown): undefined => {
    const event = eventSchema.safeParse(message).data;
    if (event) listener(event);
  };
  browser.runtime.onMessage.addListener(receive);
  return () => browser.runtime.onMessage.removeListener(receive);
}

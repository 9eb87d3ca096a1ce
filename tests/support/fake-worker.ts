import { afterEach, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { fakeBrowser } from 'wxt/testing/fake-browser';
// Loaded ahead, so that no request is still waiting for it when its test has ended.
import '@/lib/messaging/client';
import { dispatch } from '@/lib/messaging/dispatch';
import type { Handlers, Input, RequestType } from '@/lib/messaging/protocol';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  fakeBrowser.reset();
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
});

/** Answers the panel through the real protocol. A test may swap `handlers` as it goes. */
export function fakeWorker(handlers: Partial<Handlers> = {}) {
  const losses: { type: RequestType; lost: 'request' | 'answer' }[] = [];
  const messages: { type: RequestType; data: unknown }[] = [];
  vi.spyOn(browser.runtime, 'sendMessage').mockImplementation(async (sent: unknown) => {
    const message = sent as (typeof messages)[number];
    messages.push(message);
    const at = losses.findIndex(({ type }) => type === message.type);
    const lost = at < 0 ? null : losses.splice(at, 1)[0]!.lost;
    const answer = lost === 'request' ? null : await dispatch(handlers as Handlers, message);
    if (lost) throw new Error('The message port closed.');
    return answer;
  });
  return {
    handlers,
    /** Stops the worker before it handles the next such request, or before it answers. */
    lose: (lost: 'request' | 'answer', type: RequestType) => void losses.push({ type, lost }),
    sent: <Type extends RequestType>(type: Type) =>
      messages.filter((each) => each.type === type).map(({ data }) => data as Input<Type>),
  };
}

/** Lets everything finish that waits for neither a timer nor the test. */
export function settle(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** A promise that the test settles. */
export function gate<Value = void>() {
  let open!: (value: Value) => void;
  let fail!: (error: unknown) => void;
  const passed = new Promise<Value>((resolve, reject) => ([open, fail] = [resolve, reject]));
  return { passed, open, fail };
}

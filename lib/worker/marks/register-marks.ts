import { browser, type Browser } from 'wxt/browser';
import { toFailure } from '@/lib/core/errors';
import {
  markerMessageSchema,
  markerRequests,
  type MarkerRequest,
} from '@/lib/core/marks/marker-requests';
import { forgetLines } from '@/lib/engine/marks/kept-lines';
import type { Ports } from '@/lib/engine/ports';
import { textIn } from '@/lib/i18n/coded-text';
import { interfaceWords } from '../interface-words';
import { registerKeptSites } from './kept-sites';
import { watchVocabulary } from './kept-vocabulary';
import { markerHandlers } from './marker-handlers';

/** Answers the markers in web pages. Call it as the worker starts. */
export function registerMarks(ports: Ports): void {
  async function answer(
    type: MarkerRequest,
    data: unknown,
    { tab }: Browser.runtime.MessageSender,
  ): Promise<object> {
    const page = { title: tab?.title ?? '', url: tab?.url ?? null };
    try {
      const input = markerRequests[type].input.parse(data);
      return { data: await markerHandlers(ports, page)[type](input as never) };
    } catch (error) {
      return { problem: (await interfaceWords(ports)).say(textIn(toFailure(error), 'message')) };
    }
  }

  browser.runtime.onMessage.addListener(
    (message: unknown, sender: Browser.runtime.MessageSender) => {
      const request = markerMessageSchema.safeParse(message).data;
      const isMarker = request && sender.id === browser.runtime.id && sender.tab;
      return isMarker ? answer(request.marker, request.data, sender) : undefined;
    },
  );
  browser.runtime.onInstalled.addListener(
    () => void forgetLines(ports.store).catch(() => undefined),
  );
  watchVocabulary();
  registerKeptSites(ports.store);
}

import { browser } from 'wxt/browser';
import { markerOrderSchema } from '@/lib/core/marks/marker-requests';
import { followPage } from './follow-page';
import { answerGestures } from './gestures';
import { createMarkedPage } from './marked-page';
import { createOverlay } from './overlay';
import { createPainter } from './painter';

interface Marker {
  /** Resolves once the whole page has been searched. */
  count(): Promise<number>;
}

declare global {
  /** Set while marking is on, in the extension's own isolated world of a frame. */
  var aparteMarker: Marker | undefined;
}

/** A frame from another site, such as an advert, is not to see the learner's words. */
function isOwnSite(): boolean {
  return [...location.ancestorOrigins].every((ancestor) => ancestor === origin);
}

export function startMarking(): void {
  if (globalThis.aparteMarker || !isOwnSite()) return;
  const controller = new AbortController();
  const { signal } = controller;
  const [painter, overlay] = [createPainter(), createOverlay()];
  const page = createMarkedPage(painter, overlay.host, signal);
  // After an update or an uninstall the script lives on, with no worker to ask.
  const stopIfOrphaned = (): void => void (browser.runtime?.id || controller.abort());
  const update = followPage(page, overlay.host, signal, stopIfOrphaned);

  function onOrder(message: unknown): Promise<boolean> | undefined {
    const order = markerOrderSchema.safeParse(message).data?.toMarker;
    if (order === 'stop') controller.abort();
    if (order === 'refresh') void update('words');
    return order && Promise.resolve(true);
  }

  function catchUp(): void {
    if (!document.hidden) void Promise.all([update('words'), update('page')]);
  }

  browser.runtime.onMessage.addListener(onOrder);
  document.addEventListener('visibilitychange', catchUp, { signal });
  signal.addEventListener('abort', () => {
    painter.remove();
    globalThis.aparteMarker = undefined;
    browser.runtime?.onMessage.removeListener(onOrder);
  });
  answerGestures({ page, painter, overlay, signal });
  globalThis.aparteMarker = {
    async count() {
      await update('view');
      return page.passages().reduce((sum, passage) => sum + page.marksOf(passage).length, 0);
    },
  };
  void update('page');
}

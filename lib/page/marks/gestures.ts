import { askWorker } from './ask-worker';
import { showCard } from './card';
import { clickedSpot, type Spot } from './clicked-word';
import type { MarkedPage } from './marked-page';
import type { Overlay } from './overlay';
import type { Painter } from './painter';
import { rangeIn } from './passage';
import { showWordCursor } from './word-cursor';

interface Marking {
  page: MarkedPage;
  painter: Painter;
  overlay: Overlay;
  signal: AbortSignal;
}

function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches('input, textarea, select'))
  );
}

/** Opens a word's card on a click, and the word cursor on Alt+Shift+M. A page cannot fake either. */
export function answerGestures({ page, painter, overlay, signal }: Marking): void {
  let [card, cursor] = [new AbortController(), new AbortController()];
  const closeAll = (): void => [card, cursor].forEach((shown) => shown.abort());

  /** Resolves when the card closes. */
  async function open(spot: Spot): Promise<void> {
    card.abort();
    const own = (card = new AbortController());
    const [setup, found] = await Promise.all([
      askWorker('setup', null),
      askWorker('look', { text: spot.passage.text, offset: spot.offset }),
    ]).catch(() => []);
    if (!setup || !found || own.signal.aborted) return;
    const closed = new Promise((resolve) => own.signal.addEventListener('abort', resolve));
    own.signal.addEventListener('abort', () => painter.point(null));
    painter.point(rangeIn(spot.passage, found.start, found.end));
    showCard({ setup, overlay, spot, found, signal: own.signal, close: () => own.abort() });
    await closed;
  }

  async function startCursor(): Promise<void> {
    closeAll();
    const own = (cursor = new AbortController());
    const setup = await askWorker('setup', null).catch(() => null);
    if (!setup || own.signal.aborted) return;
    showWordCursor({ setup, page, painter, overlay, open, signal: own.signal, close: closeAll });
  }

  function onClick(event: MouseEvent): void {
    const { isTrusted, detail, altKey, ctrlKey, metaKey, shiftKey, target } = event;
    if (!isTrusted || detail !== 1 || target === overlay.host) return;
    if (altKey || ctrlKey || metaKey || shiftKey || getSelection()?.type === 'Range') return;
    const spot = clickedSpot(page, event);
    if (spot) void open(spot);
  }

  function onKey(event: KeyboardEvent): void {
    const { isTrusted, code, altKey, shiftKey, ctrlKey, metaKey, key, target } = event;
    if (key === 'Escape' && target !== overlay.host) closeAll();
    if (
      !isTrusted ||
      code !== 'KeyM' ||
      !altKey ||
      !shiftKey ||
      ctrlKey ||
      metaKey ||
      isTyping(event)
    )
      return;
    event.preventDefault();
    void startCursor();
  }

  const first = { capture: true, signal };
  addEventListener('click', onClick, first);
  addEventListener('keydown', onKey, first);
  addEventListener('pointerdown', ({ target }) => target !== overlay.host && closeAll(), first);
  signal.addEventListener('abort', closeAll);
}

import type { MarkedPage } from './marked-page';

const WATCHED = { subtree: true, childList: true, characterData: true };
const SOONEST_MS = 100;
/** A page that never stops changing gives the marker about a tenth of its time. */
const REST_FACTOR = 10;
const LONGEST_REST_MS = 2000;

/** Updates the marks as the page loads more, changes or scrolls. Returns the way to ask for an update. */
export function followPage(
  page: MarkedPage,
  own: Element,
  signal: AbortSignal,
  onFailure: () => void,
): MarkedPage['update'] {
  const timers = new Map<string, unknown>();
  let restMs = SOONEST_MS;

  const observer = new MutationObserver((records) => {
    const isOwn = ({ addedNodes, removedNodes, type }: MutationRecord): boolean =>
      type === 'childList' && [...addedNodes, ...removedNodes].every((node) => node === own);
    for (const { type, target } of records) if (type === 'characterData') page.forget(target);
    if (!records.every(isOwn)) soon('page', restMs);
  });

  async function update(changed: Parameters<MarkedPage['update']>[0]): Promise<void> {
    const start = performance.now();
    await page.update(changed).catch(() => signal.aborted || onFailure());
    if (changed !== 'page' || signal.aborted) return;
    const rest = REST_FACTOR * (performance.now() - start);
    restMs = Math.min(LONGEST_REST_MS, Math.max(SOONEST_MS, timers.has('page') ? rest : rest / 2));
    for (const root of page.roots()) {
      observer.observe(root, WATCHED);
      // Scrolling inside a shadow root is not heard outside it.
      root.addEventListener('scroll', onViewChange, passively);
    }
  }

  function soon(changed: 'page' | 'view', delayMs: number): void {
    if (timers.has(changed) || document.hidden) return;
    const run = (): void => {
      timers.delete(changed);
      if (!signal.aborted) void update(changed);
    };
    timers.set(changed, setTimeout(run, delayMs));
  }

  const passively = { capture: true, passive: true, signal };
  const onViewChange = (): void => soon('view', 30);
  // A click or a key may open a section with no change to the markup.
  for (const type of ['scroll', 'resize', 'click', 'keyup'])
    addEventListener(type, onViewChange, passively);
  observer.observe(document, WATCHED);
  signal.addEventListener('abort', () => observer.disconnect());
  return update;
}

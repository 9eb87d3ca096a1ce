import type { MarkState } from '@/lib/core/marks/mark';
import type { MarkerSetup } from '@/lib/core/marks/marker-requests';
import { segmenterFor } from '@/lib/core/text/segmenters';
import { spotAt, type Spot } from './clicked-word';
import type { MarkedPage } from './marked-page';
import { element, type Overlay } from './overlay';
import type { Painter } from './painter';
import { boxOf, rangeIn, screensAway, type Passage } from './passage';

interface Stop {
  passage: Passage;
  start: number;
  end: number;
  state?: MarkState;
}

interface Surroundings {
  setup: MarkerSetup;
  page: MarkedPage;
  painter: Painter;
  overlay: Overlay;
  open: (spot: Spot) => Promise<void>;
  signal: AbortSignal;
  close: () => void;
}

function scrollIntoSight({ passage, start, end }: Stop): void {
  const isInSight = (box: DOMRect | null): boolean =>
    !box || (box.top > 60 && box.bottom < innerHeight - 80);
  if (isInSight(boxOf(passage, start, end))) return;
  const holder = rangeIn(passage, start, end)?.startContainer.parentElement;
  holder?.scrollIntoView({ block: 'center', behavior: 'instant' });
  // One element may hold screens of text.
  const box = boxOf(passage, start, end);
  if (box && !isInSight(box)) scrollBy({ top: box.top - innerHeight / 2, behavior: 'instant' });
}

/** Does for the keyboard what a click does: the arrows go from word to word, and Enter opens one. */
export function showWordCursor({
  setup,
  page,
  painter,
  overlay,
  open,
  signal,
  close,
}: Surroundings): void {
  const { texts, learning } = setup;
  const said = element('p', { 'aria-live': 'polite' });
  const bar = element(
    'div',
    { class: 'keys', role: 'application', 'aria-label': texts.keys, ...setup.interface },
    said,
    element('p', { class: 'muted' }, texts.keys),
  );

  function stopsIn(passage: Passage, marksOnly: boolean): Stop[] {
    const marks = page.marksOf(passage);
    const words = marksOnly ? [] : [...segmenterFor(learning.lang, 'word').segment(passage.text)];
    const others = words
      .filter(({ segment }) => /\p{L}/u.test(segment))
      .map(({ index, segment }) => ({ start: index, end: index + segment.length }))
      .filter(({ start, end }) => !marks.some((mark) => mark.start < end && start < mark.end));
    return [...marks, ...others]
      .sort((a, b) => a.start - b.start)
      .map((span) => ({ ...span, passage }));
  }

  function step(from: Stop, by: 1 | -1, marksOnly: boolean): Stop | undefined {
    const passages = page.passages();
    for (let at = passages.indexOf(from.passage); at >= 0 && at < passages.length; at += by) {
      const passage = passages[at];
      if (!passage || !boxOf(passage)) continue;
      const ahead = stopsIn(passage, marksOnly).filter(
        ({ start }) => passage !== from.passage || by * (start - from.start) > 0,
      );
      if (ahead.length > 0) return ahead.at(by > 0 ? 0 : -1);
    }
    return undefined;
  }

  /** The selected word, or else the first mark in view, or else the first word. */
  function firstStop(): Stop | undefined {
    const [range] = getSelection()?.getComposedRanges({ shadowRoots: page.roots() }) ?? [];
    const spot = range && spotAt(page, range.startContainer, range.startOffset);
    const isInView = ({ passage, start, end }: Stop): boolean =>
      screensAway(boxOf(passage, start, end)) === 0;
    const selected = spot && stopsIn(spot.passage, false).find(({ end }) => end > spot.offset);
    if (selected && isInView(selected)) return selected;
    const shown = page.passages().filter((passage) => screensAway(boxOf(passage)) === 0);
    const first = (marksOnly: boolean): Stop | undefined =>
      shown.flatMap((passage) => stopsIn(passage, marksOnly)).find(isInView);
    return first(true) ?? first(false);
  }

  let current: Stop | undefined;
  function moveTo(stop: Stop | undefined): void {
    if (!stop || signal.aborted) return;
    const { passage, start, end } = (current = stop);
    const { state } = page.marksOf(passage).find((mark) => mark.start === start) ?? {};
    painter.point(rangeIn(passage, start, end));
    said.replaceChildren(
      element('bdi', learning, passage.text.slice(start, end)),
      state ? ` · ${texts[state]}` : '',
    );
    scrollIntoSight(stop);
  }

  bar.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') event.preventDefault();
    if (event.key === 'Escape' || event.key === 'Tab') return close();
    const forward = learning.dir === 'rtl' ? -1 : 1;
    const moves: Record<string, [1 | -1, boolean]> = {
      ArrowRight: [forward, false],
      ArrowLeft: [forward > 0 ? -1 : 1, false],
      ArrowDown: [1, true],
      ArrowUp: [-1, true],
    };
    const move = moves[event.key];
    if (!current || (!move && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!page.passages().includes(current.passage)) moveTo(firstStop());
    else if (move) moveTo(step(current, ...move));
    else void open({ passage: current.passage, offset: current.start }).then(() => moveTo(current));
  });
  const start = firstStop();
  signal.addEventListener('abort', overlay.show(bar));
  signal.addEventListener('abort', () => painter.point(null));
  moveTo(start);
}

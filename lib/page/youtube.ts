import type { Cue } from '@/lib/core/page/captions';
import { cleanText } from './plain-text';

const WATCH_PAGE = 'ytd-watch-flexy, ytd-watch-grid';
const SEGMENT = 'ytd-transcript-segment-renderer, transcript-segment-view-model';
const WORDS = '.segment-text, .ytAttributedStringHost, .yt-core-attributed-string, [role=text]';
const TIME = /^(\d+:)?\d+:\d\d$/;
/** The panel gives no ends, and a line is seldom on screen for longer. */
const MAX_CUE_SECONDS = 8;

const shown = (selector: string): Element[] =>
  [...document.querySelectorAll(selector)].filter((element) =>
    [element, ...element.children].some((box) => box.checkVisibility({ visibilityProperty: true })),
  );

export function isWatchPage(): boolean {
  const isAddress = /(^|\.)youtube\.com$/.test(location.hostname) && location.pathname === '/watch';
  return isAddress || shown(WATCH_PAGE).length > 0;
}

/** Null during an advert, which runs in the same player with a clock of its own. */
export function watchPageVideo(): HTMLVideoElement | null {
  const [video] = [...shown('#movie_player video'), ...shown('video')];
  return video && !video.closest('.ad-showing') ? (video as HTMLVideoElement) : null;
}

/** The opened transcript panel. A closed one may still hold the lines of an earlier video. */
export function transcriptCues(): Cue[] {
  const segments = shown(SEGMENT).map((segment) => {
    // Class names change, but the time comes first and the words last.
    const texts = [...segment.querySelectorAll('*')]
      .filter((element) => element.childElementCount === 0)
      .map((element) => element.textContent.trim())
      .filter(Boolean);
    const time = texts.find((text) => TIME.test(text)) ?? '0';
    const words = [...segment.querySelectorAll(WORDS)].map(({ textContent }) => textContent.trim());
    return {
      start: time.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0),
      lines: [cleanText(words.find((text) => !TIME.test(text)) ?? texts.at(-1) ?? '')],
    };
  });
  return segments.map(({ start, lines }, at) => ({
    start,
    end: Math.min(segments[at + 1]?.start ?? Infinity, start + MAX_CUE_SECONDS),
    lines,
  }));
}

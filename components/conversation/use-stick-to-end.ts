import { useLayoutEffect, useRef, type RefObject } from 'react';

const NEAR_PX = 48;

/**
 * Keeps a scroller at its end as its content grows, unless the learner has scrolled away. A new
 * `cue` brings it back there. While `enabled` is false it leaves the scroller alone.
 */
export function useStickToEnd(cue: unknown, enabled: boolean): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild || !enabled) return;
    let stuck = true;
    let lastTop = 0;
    function follow(): void {
      if (!element || !stuck) return;
      element.scrollTop = element.scrollHeight;
      lastTop = element.scrollTop;
    }
    function notice(): void {
      if (!element) return;
      const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_PX;
      // Growing content also moves the end away; only scrolling up means "leave me here".
      stuck = atEnd || (stuck && element.scrollTop >= lastTop);
      lastTop = element.scrollTop;
    }
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    observer.observe(element.firstElementChild);
    element.addEventListener('scroll', notice, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', notice);
    };
  }, [cue, enabled]);
  return scroller;
}

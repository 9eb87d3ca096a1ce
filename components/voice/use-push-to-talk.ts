import { useEffect, useEffectEvent, useRef, type ComponentProps } from 'react';
import type { Press } from '@/lib/panel/voice/state';

/** A press shorter than this is a tap, which keeps listening until the next one. */
const TAP_MS = 400;

/** Makes a button, and Alt+M anywhere on the page, work both held and tapped. Escape discards. */
export function usePushToTalk(
  state: 'ready' | 'listening' | 'busy',
  onPress: (press: Press) => void,
): Omit<ComponentProps<'button'>, 'children'> {
  const held = useRef<{ by: string; since: number } | null>(null);

  function down(by: string, since: number): void {
    held.current = state === 'ready' ? { by, since } : null;
    if (state !== 'busy') onPress(state === 'ready' ? 'start' : 'finish');
  }

  function up(by: string | null, now: number): void {
    if (!held.current || (by !== null && by !== held.current.by)) return;
    if (now - held.current.since >= TAP_MS) onPress('finish');
    held.current = null;
  }

  const onPageEvent = useEffectEvent((event: Event) => {
    // A key that is let go in another window never comes up in this one.
    if (!(event instanceof KeyboardEvent)) return up(null, event.timeStamp);
    const { type, code, altKey, ctrlKey, repeat, timeStamp } = event;
    if (type === 'keyup') return up(code, timeStamp);
    if (code === 'Escape' && state === 'listening') onPress('discard');
    // AltGr, with which some keyboards type letters, comes as Ctrl and Alt.
    if (code !== 'KeyM' || !(altKey || held.current?.by === code) || ctrlKey) return;
    event.preventDefault();
    if (!repeat) down(code, timeStamp);
  });

  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['keydown', 'keyup', 'blur']) {
      addEventListener(type, (event) => onPageEvent(event), stop);
    }
    return () => stop.abort();
  }, []);

  return {
    'aria-pressed': state === 'listening',
    'aria-keyshortcuts': 'Alt+M',
    style: { touchAction: 'none' },
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      down('pointer', event.timeStamp);
    },
    onLostPointerCapture: ({ timeStamp }) => up('pointer', timeStamp),
    onKeyDown(event) {
      if (event.key !== ' ' && event.key !== 'Enter') return;
      event.preventDefault();
      if (!event.repeat) down(event.code, event.timeStamp);
    },
    // A screen reader may click without any key or pointer.
    onClick({ detail, timeStamp }) {
      if (detail > 0) return;
      down('click', timeStamp);
      held.current = null;
    },
  };
}

import { request } from '../worker';
import { holdDraft, type UnsavedDraft } from './unsaved-draft';

const PAUSE_MS = 600;
const LONGEST_WAIT_MS = 5000;

let waiting: {
  draft: UnsavedDraft;
  since: number;
  timer: ReturnType<typeof setTimeout>;
  onSent: () => void;
  release: () => void;
} | null = null;

/** Holds a draft at once, and saves it at a pause in the typing. It replaces one that still waits. */
export function saveSoon(draft: UnsavedDraft, onSent: () => void = () => undefined): void {
  if (waiting?.draft.conversationId !== draft.conversationId) saveNow();
  // Chrome drops a message to a sleeping worker if its page closes meanwhile.
  if (!waiting) request('work.resume', null).catch(() => undefined);
  clearTimeout(waiting?.timer);
  const since = waiting?.since ?? performance.now();
  const timer = setTimeout(
    saveNow,
    Math.min(PAUSE_MS, since + LONGEST_WAIT_MS - performance.now()),
  );
  waiting = { draft, since, timer, onSent, release: holdDraft(draft) };
}

/** Saves the draft that waits, if one does. It stays held when that fails. */
export function saveNow(): void {
  if (!waiting) return;
  const { draft, timer, onSent, release } = waiting;
  waiting = null;
  clearTimeout(timer);
  request('draft.save', draft).then(release, () => undefined);
  onSent();
}

/** For when the learner turns to another window, or this one closes. */
export function saveOnLeaving(): void {
  for (const type of ['blur', 'pagehide', 'visibilitychange']) addEventListener(type, saveNow);
}

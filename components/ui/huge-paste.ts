import { t } from '@/lib/i18n';

/** Up to here a box takes more than its limit, so that the learner can shorten the text in place. */
const MOST_TO_LAY_OUT = 50_000;
const NOTE_GAP = 4;

type Box = HTMLInputElement | HTMLTextAreaElement;

/** A text area that names no limit, by `maxLength` or `data-limit`, sees to long text itself. */
function limitOf(box: Box): number {
  if (box.maxLength >= 0) return box.maxLength;
  return Number(
    box.dataset.limit ?? (box instanceof HTMLInputElement ? MOST_TO_LAY_OUT : Infinity),
  );
}

/** Beside the box, on the side with more room, until the learner does anything else. */
function showRefusal(box: Box, word: () => string): void {
  document.getElementById('paste-refusal')?.remove();
  const note = Object.assign(document.createElement('p'), {
    id: 'paste-refusal',
    role: 'alert',
    textContent: word(),
    className:
      'pointer-events-none fixed inset-x-4 z-50 mx-auto max-w-md rounded-xl bg-danger-soft px-3 py-2.5 text-sm text-ink shadow-xl',
  });
  const { top, bottom } = box.getBoundingClientRect();
  if (top > innerHeight - bottom) note.style.bottom = `${innerHeight - top + NOTE_GAP}px`;
  else note.style.top = `${bottom + NOTE_GAP}px`;
  (box.closest('dialog') ?? document.body).append(note);
  // Another window may change the interface's language meanwhile.
  const language = new MutationObserver(() => (note.textContent = word()));
  language.observe(document.documentElement, { attributeFilter: ['lang'] });
  function dismiss(): void {
    language.disconnect();
    note.remove();
  }
  for (const type of ['keydown', 'pointerdown', 'input', 'focusin', 'wheel'])
    addEventListener(type, dismiss, { once: true, capture: true, passive: true });
}

function refuseIfHuge(event: Event, length = 0): void {
  const box = event.target;
  if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement)) return;
  const most = limitOf(box);
  if (length <= Math.max(most, MOST_TO_LAY_OUT)) return;
  event.preventDefault();
  showRefusal(box, () => t('common.tooLongToPaste', { length, most }));
}

/** Chrome takes seconds to lay out a megabyte in a box, so such a text is stopped on its way in. */
export function refuseHugePastes(): void {
  addEventListener(
    'paste',
    (event) => refuseIfHuge(event, event.clipboardData?.getData('text/plain').length),
    true,
  );
  // Dropped text, and what an input method or a program inserts.
  addEventListener('beforeinput', (event) => refuseIfHuge(event, event.data?.length), true);
}

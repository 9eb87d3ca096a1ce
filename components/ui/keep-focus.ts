const CONTROLS =
  ':is(a[href], button, input, select, textarea, summary, [tabindex]):not([tabindex="-1"])';
/** A screen that is loading gets this long to place the focus itself. */
const GRACE_MS = 120;

/** What follows an element, then what holds it, and so on out to the page's main part. */
function surroundingsOf(element: Element): Element[] {
  const { nextElementSibling: next, parentElement: parent } = element;
  if (!parent || element.matches('main')) return [];
  return [...(next ? [next] : []), parent, ...surroundingsOf(parent)];
}

function focusWithin(place: Element): boolean {
  return [place, ...place.querySelectorAll(CONTROLS)].some((control) => {
    if (control instanceof HTMLElement && control.matches(CONTROLS)) control.focus();
    return control === document.activeElement;
  });
}

/**
 * Chrome drops the focus on the body when the control that has it is removed or disabled. This
 * hands it to the nearest control instead, for as long as the learner is using the keyboard.
 */
export function keepFocus(): void {
  let places: Element[] = [];
  let usesKeys = true;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function isLost(): boolean {
    return usesKeys && document.hasFocus() && !!document.activeElement?.matches('body, :disabled');
  }
  function notePlace(): void {
    const focused = document.activeElement;
    if (focused && focused !== document.body) places = surroundingsOf(focused);
  }
  function rescueSoon(): void {
    if (timer !== undefined || !isLost()) return;
    timer = setTimeout(() => {
      timer = undefined;
      // The popup replaces its whole main part.
      const lastResort = document.querySelectorAll('main');
      if (isLost()) [...places, ...lastResort].some((at) => at.isConnected && focusWithin(at));
    }, GRACE_MS);
  }

  addEventListener('focusin', notePlace);
  addEventListener('keydown', () => (usesKeys = true), true);
  addEventListener('pointerdown', () => (usesKeys = false), true);
  new MutationObserver(rescueSoon).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
  notePlace();
  rescueSoon();
}

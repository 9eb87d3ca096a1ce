/**
 * The first click of a double click may take its row away, or open a question. The second would then
 * press whichever button has come under the pointer, so it counts only on the button that got the first.
 */
export function ignoreStraySecondClicks(): void {
  let first: Element | null = null;
  addEventListener(
    'click',
    (event) => {
      const button = event.target instanceof Element ? event.target.closest('button') : null;
      if (event.detail === 1) first = button;
      if (event.detail < 2 || !button || button === first) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}

import css from './overlay.css?inline';

/** All that the marker shows. It is in the page only while it shows something, and closed to it. */
export interface Overlay {
  host: HTMLElement;
  /** Shows a popover above all else, gives it the focus, and returns the way to take it away. */
  show(popover: HTMLElement): () => void;
}

export function element(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function createOverlay(): Overlay {
  const host = document.createElement('div');
  const root = host.attachShadow({ mode: 'closed' });
  // The page's shortcuts are not meant for these keys, nor its handlers for these clicks.
  for (const type of ['keydown', 'keyup', 'keypress', 'click', 'mousedown', 'pointerdown']) {
    host.addEventListener(type, (event) => event.stopPropagation());
  }
  return {
    host,
    show(popover) {
      if (root.adoptedStyleSheets.length === 0) {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(css);
        root.adoptedStyleSheets = [sheet];
      }
      const before = root.activeElement ?? document.activeElement;
      // Outside an open modal dialog it could not be clicked.
      const parent = document.querySelector('dialog:modal') ?? document.documentElement;
      if (!host.isConnected) parent.append(host);
      Object.assign(popover, { popover: 'manual', tabIndex: -1 });
      root.append(popover);
      popover.showPopover();
      popover.focus({ preventScroll: true });
      return () => {
        const hadFocus = popover.contains(root.activeElement);
        popover.remove();
        if (!root.firstChild) host.remove();
        if (hadFocus && before instanceof HTMLElement) before.focus({ preventScroll: true });
      };
    },
  };
}

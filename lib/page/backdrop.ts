import { parentOf, shadowRootOf } from './nodes';

const CLEAR = 'rgba(0, 0, 0, 0)';
const WHITE = 'rgb(255, 255, 255)';
const PICTURES = new Set(['img', 'video', 'canvas', 'svg', 'iframe', 'object']);

interface Paint {
  element: Element;
  /** Null for a layer that stays behind the whole page as it scrolls. */
  box: DOMRect | null;
  /** Null for a picture. */
  colour: string | null;
}

const inRgb = new Map<string, string>();

/** Styles give `oklch()` and the like as they were written, and a canvas can convert them. */
function rgbOf(colour: string): string {
  if (colour.startsWith('rgb')) return colour;
  const context = inRgb.has(colour) ? null : new OffscreenCanvas(1, 1).getContext('2d');
  if (context) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
    const channels = [red, green, blue].join(', ');
    inRgb.set(colour, alpha === 255 ? `rgb(${channels})` : `rgba(${channels}, ${alpha / 255})`);
  }
  return inRgb.get(colour) ?? colour;
}

export const inkOf = (style: CSSStyleDeclaration): string => rgbOf(style.webkitTextFillColor);

function colourOf(style: CSSStyleDeclaration): string | null {
  return style.backgroundImage === 'none' ? rgbOf(style.backgroundColor) : null;
}

const drawnParentOf = (element: Element): Element | null =>
  element.assignedSlot ??
  parentOf(element) ??
  element.ownerDocument.defaultView?.frameElement ??
  null;

/** The colour that each element's ancestors put behind it, or null where a picture may show. */
export type Backdrops = Map<Element, string | null>;

export function backdropOf(element: Element | null, known: Backdrops): string | null {
  if (!element) return WHITE;
  if (!known.has(element)) {
    const style = getComputedStyle(element);
    const colour = colourOf(style);
    if (colour !== CLEAR) known.set(element, colour);
    else if (style.colorScheme.includes('dark')) known.set(element, null);
    else known.set(element, backdropOf(drawnParentOf(element), known));
  }
  return known.get(element) ?? null;
}

function paintsWithin(root: Element | ShadowRoot): Paint[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
    const shadow = shadowRootOf(element);
    const inner = shadow ? paintsWithin(shadow) : [];
    const style = getComputedStyle(element);
    const colour = PICTURES.has(element.localName) ? null : colourOf(style);
    if (colour === CLEAR) return inner;
    const box = element.getBoundingClientRect();
    if (style.position !== 'fixed') return [...inner, { element, box, colour }];
    const isWallpaper = !(Number(style.zIndex) > 0) && box.height > 0.9 * innerHeight;
    return isWallpaper ? [...inner, { element, box: null, colour }] : inner;
  });
}

function hasPaintedPseudo(element: Element, ink: string): boolean {
  return ['::before', '::after'].some((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    if (style.content === 'none' || !/absolute|fixed/.test(style.position)) return false;
    // A rule under a heading, or a bullet, is too small to lie behind text.
    const isLarge = parseFloat(style.height) >= 16 && parseFloat(style.width) >= 40;
    return isLarge && ![CLEAR, ink].includes(colourOf(style) ?? '');
  });
}

function holds({ left, right, top, bottom }: DOMRect, text: DOMRect): boolean {
  const x = text.left + text.width / 2;
  const y = text.top + text.height / 2;
  return left <= x && x <= right && top <= y && y <= bottom;
}

export type ContrastTest = (text: Text, element: Element, ink: string) => boolean;

/** Makes a test of whether text differs from what lies behind it. It is good for one reading. */
export function contrastTest(): ContrastTest {
  const known: Backdrops = new Map();
  const paints = new Map<Element, Paint[]>();

  function liesOnPaint(text: Text, ground: Element, ink: string): boolean {
    if (!paints.has(ground)) paints.set(ground, paintsWithin(shadowRootOf(ground) ?? ground));
    const range = text.ownerDocument.createRange();
    range.selectNode(text);
    const [line] = range.getClientRects();
    if (!line) return false;
    return (paints.get(ground) ?? []).some(
      ({ box, colour }) => colour !== ink && (!box || holds(box, line)),
    );
  }

  return (text, element, ink) => {
    if (backdropOf(element, known) !== ink) return true;
    // Something else may be painted between the text and the ancestor whose colour it has.
    for (let ground = element; ;) {
      if (hasPaintedPseudo(ground, ink)) return true;
      const parent = ground.assignedSlot ?? parentOf(ground);
      if (!parent || colourOf(getComputedStyle(ground)) !== CLEAR)
        return liesOnPaint(text, ground, ink);
      ground = parent;
    }
  };
}

import { namesOf } from './nodes';

const LIBRARY_ATTRIBUTE = /^data-(aos|sal|sr-id|scroll|animat|reveal|w-id|framer-appear|inview)/;
const REVEAL_NAME =
  /fade(?!d|-?out)|reveal|animat|(?<!dis)appear|in-?view|on-?scroll|\bwow\b|elementor-invisible/i;
const POINTED_AT = /:(hover|focus-within|focus-visible|focus)/g;
/** Scripts reveal a block once it is this far up the window, at the latest. */
const TRIGGER_LINE = 0.6;

const hoverSelectors = new WeakMap<CSSStyleSheet, string[]>();

function selectorsShownOnHover(rules: CSSRuleList): string[] {
  return [...rules].flatMap((rule) => {
    const { selectorText = '', style, cssRules } = rule as Partial<CSSStyleRule>;
    const plain = selectorText.replace(POINTED_AT, '');
    if (plain !== selectorText && Number(style?.opacity) > 0) return plain;
    return cssRules?.length ? selectorsShownOnHover(cssRules) : [];
  });
}

function showsOnHover(element: Element): boolean {
  return [...(element.getRootNode() as Document).styleSheets].some((sheet) => {
    try {
      if (!hoverSelectors.has(sheet))
        hoverSelectors.set(sheet, selectorsShownOnHover(sheet.cssRules));
      return hoverSelectors.get(sheet)?.some((selector) => element.matches(selector));
    } catch {
      // Another site's style sheet cannot be looked into.
      return false;
    }
  });
}

/** An animation that is under way, paused or tied to scrolling, and ends in sight. */
function isAnimatedIn(element: Element): boolean {
  return element.getAnimations().some(({ effect, playState }) => {
    const frames = (effect as KeyframeEffect | null)?.getKeyframes() ?? [];
    return playState !== 'finished' && Number(frames.at(-1)?.opacity) > 0.5;
  });
}

function hasOpacityTransition({
  transitionProperty,
  transitionDuration,
}: CSSStyleDeclaration): boolean {
  return /opacity|all/.test(transitionProperty) && /[1-9]/.test(transitionDuration);
}

/** Set a little off its place, from where it will slide in. */
function isPoised({ transform, translate, willChange }: CSSStyleDeclaration): boolean {
  if (translate !== 'none' || /opacity|transform/.test(willChange)) return true;
  const { isIdentity, a, e, f } = new DOMMatrix(transform);
  return !isIdentity && a > 0.4 && Math.hypot(e, f) <= 300;
}

function isYetToBeScrolledTo(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  // Some pages hide a block again once it has been scrolled past.
  return top > TRIGGER_LINE * innerHeight || bottom < 0;
}

/**
 * Whether an invisible element only waits to be scrolled to. Scrolling there to find out would
 * change the page, so this goes by the traces that such effects leave.
 */
export function willFadeIn(element: Element, style: CSSStyleDeclaration): boolean {
  // Menus, tooltips and a slideshow's other slides fade too, but lie over the page.
  if (style.position === 'absolute' || style.position === 'fixed') return false;
  if (element.matches('[role=tooltip], [role=tabpanel], [role=alert], [role=status]')) return false;
  if (isAnimatedIn(element)) return true;
  if (element.getAttributeNames().some((name) => LIBRARY_ATTRIBUTE.test(name))) return true;
  if (!isYetToBeScrolledTo(element)) return false;
  if (REVEAL_NAME.test(namesOf(element))) return !showsOnHover(element);

  const inline = (element as HTMLElement).style;
  // GSAP leaves these resets on whatever it moves.
  if (inline.opacity !== '' && (inline.translate === 'none' || isPoised(style))) return true;
  const isSwitchedOff =
    style.visibility !== 'visible' ||
    style.pointerEvents === 'none' ||
    element.matches('[aria-hidden=true], [inert]');
  if (isSwitchedOff || style.display === 'inline') return false;
  return (hasOpacityTransition(style) || isPoised(style)) && !showsOnHover(element);
}

import { MARK } from './copy-marks';

const MIN_FRAME_HEIGHT = 280;

function closedFrameKind(frame: HTMLIFrameElement): 'player' | 'page' | null {
  const { width, height } = frame.getBoundingClientRect();
  // Adverts come in smaller boxes, and in strips.
  if (height < MIN_FRAME_HEIGHT || width < Math.min(400, 0.6 * innerWidth)) return null;
  const mayPlay = frame.allowFullscreen || /autoplay|encrypted-media/.test(frame.allow);
  return mayPlay && width / height > 1.5 ? 'player' : 'page';
}

/** The mark, and its value, that is left in the copy for an element whose content is not read. */
export function standInFor(element: Element): [string, string] | null {
  if (element.matches('button, input[type=submit], input[type=button]'))
    return [MARK.button, element.textContent.trim() || (element.getAttribute('value') ?? '')];
  if (element.matches('input[type=password]')) return [MARK.password, ''];
  if (!element.matches('iframe, frame, embed, object')) return null;
  const kind = closedFrameKind(element as HTMLIFrameElement);
  return kind && [MARK.closedFrame, kind];
}

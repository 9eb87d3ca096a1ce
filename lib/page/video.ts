import type { Cue, Viewing } from '@/lib/core/page/captions';
import { isLittleText } from '@/lib/core/page/page-limits';
import { weightOf } from '@/lib/core/page/sentences';
import { estimateTokens } from '@/lib/core/usage';
import { isProse } from './article';
import { trackCues } from './caption-tracks';
import { SURE_ARTICLE_TOKENS, type MainText } from './main-text';
import type { VisibleCopy } from './visible-copy';

/** A video leads its page when no more letters of prose than these come before it. */
const MAX_INTRO_WEIGHT = 200;

export function viewingOf(video: HTMLVideoElement | null): Viewing | null {
  if (!video || video.currentTime === 0) return null;
  const { played, currentTime: now } = video;
  const starts = Array.from({ length: played.length }, (_, at) => at)
    .filter((at) => played.start(at) < now - 1 && now <= played.end(at) + 1)
    .map((at) => played.start(at));
  return { since: starts[0] ?? 0, now };
}

const isWallpaper = ({ muted, loop, controls, textTracks }: HTMLVideoElement): boolean =>
  muted && loop && !controls && textTracks.length === 0;

/** The video that a page is about, with its cues. It may have none. */
export async function subjectVideo(
  { body, videos }: VisibleCopy,
  { text, lines }: MainText,
  language: string,
): Promise<{ video: HTMLVideoElement; cues: Cue[] } | null> {
  const [largest] = [...videos]
    .filter(([video]) => !isWallpaper(video))
    .sort(([a], [b]) => b.offsetWidth - a.offsetWidth);
  if (!largest) return null;
  const [video, place] = largest;
  const withCues = async (): Promise<{ video: HTMLVideoElement; cues: Cue[] }> => ({
    video,
    cues: await trackCues(video, language),
  });
  if (isLittleText(text)) return withCues();
  // One that stood in a sidebar or an advert went with it.
  if (!body.contains(place)) return null;

  const intro = lines.filter(
    (line) =>
      isProse(line) && line.core.compareDocumentPosition(place) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const leads = weightOf(intro.map((line) => line.text).join('')) <= MAX_INTRO_WEIGHT;
  const isLong = estimateTokens(text) >= SURE_ARTICLE_TOKENS;
  const isLarge = video.offsetWidth >= Math.min(480, 0.6 * innerWidth);
  if (isLong ? !(leads && isLarge) : !(leads || isLarge)) return null;
  const found = await withCues();
  const spoken = found.cues.flatMap((cue) => cue.lines).join(' ').length;
  const isDeclared = document.querySelector('meta[property="og:type"][content^=video]') !== null;
  return (leads && isLarge && (!isLong || isDeclared)) || spoken > text.length ? found : null;
}

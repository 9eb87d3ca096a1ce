import type { Cue } from '@/lib/core/page/captions';
import { cleanText } from './plain-text';

const LOAD_PATIENCE_MS = 4000;
const MAX_TRACKS_TRIED = 3;

function loaded(element: HTMLTrackElement): Promise<void> {
  return new Promise((resolve) => {
    if (element.readyState >= element.LOADED) return resolve();
    const signal = AbortSignal.timeout(LOAD_PATIENCE_MS);
    signal.addEventListener('abort', () => resolve());
    for (const type of ['load', 'error'])
      element.addEventListener(type, () => resolve(), { signal });
  });
}

function cueOf(cue: TextTrackCue): Cue {
  const words = (cue as Partial<VTTCue>).getCueAsHTML?.();
  for (const reading of words?.querySelectorAll('rt') ?? []) reading.remove();
  const lines = (words?.textContent ?? '').split('\n').map(cleanText);
  return { start: cue.startTime, end: cue.endTime, lines };
}

/** A track that is off has no cues, so it is loaded unseen, and then switched off again. */
async function cuesOf(track: TextTrack, element: HTMLTrackElement | undefined): Promise<Cue[]> {
  const wasOff = track.mode === 'disabled';
  if (wasOff) track.mode = 'hidden';
  try {
    if (element) await loaded(element);
    return [...(track.cues ?? [])].map(cueOf);
  } finally {
    if (wasOff && track.mode === 'hidden') track.mode = 'disabled';
  }
}

const baseOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');

/** The cues of the best track that loads: in `language`, or else the one that the page shows. */
export async function trackCues(video: HTMLVideoElement, language: string): Promise<Cue[]> {
  const elementOf = (track: TextTrack): HTMLTrackElement | undefined =>
    [...video.querySelectorAll('track')].find((element) => element.track === track);
  const rankOf = (track: TextTrack): number =>
    4 * Number(language !== '' && baseOf(track.language) === baseOf(language)) +
    2 * Number(track.mode !== 'disabled') +
    Number(elementOf(track)?.default ?? false);
  const tracks = [...video.textTracks]
    .filter(({ kind }) => kind === 'captions' || kind === 'subtitles')
    .sort((a, b) => rankOf(b) - rankOf(a));
  for (const track of tracks.slice(0, MAX_TRACKS_TRIED)) {
    const cues = await cuesOf(track, elementOf(track));
    if (cues.length > 0) return cues;
  }
  return [];
}

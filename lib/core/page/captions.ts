import { hasEnoughText } from './page-limits';
import { endsSentence } from './sentences';
import { joinLines } from './unwrap';

/** Times are in seconds. */
export interface Cue {
  start: number;
  end: number;
  lines: string[];
}

/** Where the learner last began to watch, and where they are now. */
export interface Viewing {
  since: number;
  now: number;
}

interface Sentence {
  start: number;
  end: number;
  text: string;
}

const SOUND_TAG =
  /\[[^\]]*\]|【[^】]*】|\{\\[^}]*\}|\([\p{Lu}\s]{3,}\)|^[-–\s]*[(（][^)）]*[)）]|^\*[^*]+\*$|[♪♫♬]/gu;
const SPEAKER_CHANGE = /^\s*(>>+|[-–]\s)/;
const PAUSE_SECONDS = 2;
/** Automatic captions have no full stops to end at. */
const MAX_SENTENCE_LENGTH = 200;
const PARAGRAPH_LENGTH = 300;
const JUST_WATCHED_SECONDS = 180;

function spokenLines({ lines }: Cue): string[] {
  // A tag may be broken over two lines.
  return lines
    .join('\n')
    .split(/\n(?![^[]*\])/)
    .map((line) =>
      line.replace(SPEAKER_CHANGE, '').replace(SOUND_TAG, '').replace(/\s+/g, ' ').trim(),
    )
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
}

/** Live captions roll: each cue begins with the last lines of the one before, or lengthens them. */
function newWords(lines: string[], before: string[]): string {
  const text = joinLines(lines);
  for (const at of before.keys()) {
    const repeat = joinLines(before.slice(at));
    const isWholeWords = !/^[\p{Ll}\p{Lu}]/u.test(text.slice(repeat.length));
    if (text.startsWith(repeat) && isWholeWords) return text.slice(repeat.length).trim();
  }
  return text;
}

function sentencesOf(cues: Cue[]): Sentence[] {
  const sentences: Sentence[] = [];
  let before = { end: 0, lines: [] as string[] };
  for (const cue of cues) {
    const { start, end } = cue;
    const lines = spokenLines(cue);
    if (lines.length === 0) continue;
    const text = newWords(lines, start - before.end < 0.5 ? before.lines : []);
    before = { end, lines };
    const last = sentences.at(-1);
    const runsOn =
      last &&
      !endsSentence(last.text) &&
      last.text.length < MAX_SENTENCE_LENGTH &&
      start - last.end < 2 * PAUSE_SECONDS;
    if (last && (runsOn || !text)) Object.assign(last, { end, text: joinLines([last.text, text]) });
    else sentences.push({ start, end, text });
  }
  return sentences;
}

function textOf(sentences: Sentence[]): string {
  const paragraphs: Sentence[] = [];
  for (const { start, end, text } of sentences) {
    const last = paragraphs.at(-1);
    const isOver = last && endsSentence(last.text) && last.text.length > PARAGRAPH_LENGTH;
    if (
      !last ||
      isOver ||
      start - last.end >= PAUSE_SECONDS ||
      last.text.length > 2 * PARAGRAPH_LENGTH
    )
      paragraphs.push({ start, end, text });
    else Object.assign(last, { end, text: joinLines([last.text, text]) });
  }
  return paragraphs.map(({ text }) => text).join('\n');
}

/** What is said, as running text. */
export function captionText(cues: Cue[]): string {
  return textOf(sentencesOf(cues));
}

/** The last minutes watched, in whole sentences. Null if that is next to nothing, or everything. */
export function watchedPart(
  cues: Cue[],
  { since, now }: Viewing,
): { text: string; from: number; to: number } | null {
  const all = sentencesOf(cues);
  const from = Math.max(since, now - JUST_WATCHED_SECONDS);
  const part = all.filter(({ start, end }) => end > from && start < now);
  const text = textOf(part);
  if (!part[0] || part.length === all.length || !hasEnoughText(text)) return null;
  return { text, from: part[0].start, to: now };
}

/** As a player shows it: 4:05, or 1:04:05. */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

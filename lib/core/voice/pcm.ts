/** All audio is 16-bit mono at this rate, which is the one that the Realtime API takes. */
export const SAMPLE_RATE = 24_000;
export const LONGEST_TAKE_MS = 120_000;

const FULL_SCALE = 0x8000;
const SHORTEST_TAKE_MS = 400;
/** A click or a knock is loud too, but not for this long. */
const SHORTEST_SPEECH_MS = 160;
/** About -42 dB: above a quiet room, and below a soft voice. */
const SPEECH_LOUDNESS = 0.008;

export function durationMs(frames: readonly Int16Array[]): number {
  return (frames.reduce((sum, { length }) => sum + length, 0) / SAMPLE_RATE) * 1000;
}

function loudness(frame: Int16Array): number {
  const energy = frame.reduce((sum, sample) => sum + sample * sample, 0);
  return Math.sqrt(energy / Math.max(1, frame.length)) / FULL_SCALE;
}

/** From 0 at -60 dB to 1 at -10 dB, since the ear hears loudness on that scale. */
export function meterLevel(frame: Int16Array): number {
  return Math.max(0, Math.min(1, (20 * Math.log10(loudness(frame)) + 60) / 50));
}

export type TakeVerdict = 'speech' | 'too-short' | 'silent';

/** Recognisers invent words for silence, so only speech is worth sending. */
export function judgeTake(frames: readonly Int16Array[]): TakeVerdict {
  if (durationMs(frames) < SHORTEST_TAKE_MS) return 'too-short';
  const voiced = frames.filter((frame) => loudness(frame) >= SPEECH_LOUDNESS);
  return durationMs(voiced) >= SHORTEST_SPEECH_MS ? 'speech' : 'silent';
}

export function toSamples(frame: Float32Array): Int16Array {
  return Int16Array.from(frame, (value) => Math.max(-1, Math.min(1, value)) * (FULL_SCALE - 1));
}

export function toBase64(frames: readonly Int16Array[]): string {
  const bytes = frames.map(({ buffer, byteOffset, byteLength }) =>
    Array.from(new Uint8Array(buffer, byteOffset, byteLength), (byte) =>
      String.fromCharCode(byte),
    ).join(''),
  );
  return btoa(bytes.join(''));
}

export function fromBase64(audio: string): Int16Array<ArrayBuffer> {
  const text = atob(audio);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return new Int16Array(bytes.buffer, 0, Math.floor(bytes.length / 2));
}

export function toWaveform(samples: Int16Array): Float32Array<ArrayBuffer> {
  return Float32Array.from(samples, (sample) => sample / FULL_SCALE);
}

/** WAV is the one format that every transcription server reads without a converter. */
export function toWav(samples: Int16Array): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(44 + samples.byteLength);
  const header = new DataView(file.buffer);
  const label = (at: number, text: string): void => file.set(new TextEncoder().encode(text), at);
  label(0, 'RIFF');
  header.setUint32(4, file.length - 8, true);
  label(8, 'WAVEfmt ');
  header.setUint32(16, 16, true); // the length of the format block
  header.setUint16(20, 1, true); // uncompressed
  header.setUint16(22, 1, true); // channels
  header.setUint32(24, SAMPLE_RATE, true);
  header.setUint32(28, SAMPLE_RATE * 2, true); // bytes a second
  header.setUint16(32, 2, true); // bytes a sample
  header.setUint16(34, 16, true); // bits a sample
  label(36, 'data');
  header.setUint32(40, samples.byteLength, true);
  file.set(new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength), 44);
  return file;
}

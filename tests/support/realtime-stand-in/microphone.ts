import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { SAMPLE_RATE, toWav } from '../../../lib/core/voice/pcm';

/** Syllables with a gliding pitch: Chrome's noise suppression would remove a steady tone. */
export function babble(seconds: number): Int16Array {
  let phase = 0;
  return Int16Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, at) => {
    const time = at / SAMPLE_RATE;
    phase += (2 * Math.PI * (170 + 50 * Math.sin(2 * Math.PI * 1.5 * time))) / SAMPLE_RATE;
    const vowel = [1, 2, 3, 4, 5, 6].reduce((sum, n) => sum + Math.sin(n * phase) / n, 0);
    return 9000 * vowel * Math.abs(Math.sin(2 * Math.PI * 2 * time));
  });
}

/** Chromium's flags for hearing these samples, over and over, as its microphone. */
export function microphonePlaying(name: string, samples: Int16Array) {
  const folder = resolve(import.meta.dirname, '../../../.cache/audio');
  mkdirSync(folder, { recursive: true });
  const file = resolve(folder, `${name}.wav`);
  writeFileSync(file, toWav(samples));
  return ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${file}`];
}

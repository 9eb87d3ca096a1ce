import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propertyRuns } from '@/tests/support/property';
import { fromBase64, judgeTake, meterLevel, toBase64, toSamples, toWav } from './pcm';

/** Frames of 40 ms. */
const frames = (count: number, height: number) =>
  Array.from({ length: count }, () =>
    Int16Array.from({ length: 960 }, (_, at) => height * Math.sin(at / 10)),
  );

test.each([
  ['a brief word', [...frames(5, 20), ...frames(6, 3000)], 'speech'],
  ['a soft voice', frames(25, 500), 'speech'],
  ['a loud instant', frames(5, 9000), 'too-short'],
  ['no audio at all', [], 'too-short'],
  ['the hum of a room', frames(100, 150), 'silent'],
  ['a click in silence', [...frames(2, 20_000), ...frames(50, 0)], 'silent'],
])('%s is judged rightly', (_, take, verdict) => {
  expect(judgeTake(take)).toBe(verdict);
});

test('the meter is empty in silence and full for a shout', () => {
  expect([0, 30_000].map((height) => meterLevel(frames(1, height)[0]!))).toEqual([0, 1]);
});

test('a sample beyond full scale is clipped, not wrapped round', () => {
  expect([...toSamples(Float32Array.of(1.5, -1.5, 0))]).toEqual([32_767, -32_767, 0]);
});

test('frames come back from base64 joined and unchanged', () => {
  fc.assert(
    fc.property(fc.array(fc.int16Array()), (parts) => {
      expect([...fromBase64(toBase64(parts))]).toEqual(parts.flatMap((part) => [...part]));
    }),
    propertyRuns,
  );
});

test('a WAV file declares 16-bit mono at 24 kHz', () => {
  expect(Buffer.from(toWav(Int16Array.of(1, -2))).toString('hex')).toBe(
    '524946462800000057415645666d74201000000001000100c05d000080bb00000200100064617461040000000100feff',
  );
});

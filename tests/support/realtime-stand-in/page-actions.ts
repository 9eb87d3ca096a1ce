import { expect, type Locator, type Page } from '@playwright/test';
import type { Aparte } from '../aparte';

export function setMicrophone(aparte: Aparte, setting: 'granted' | 'denied' | 'prompt') {
  // Chrome takes no extension as the origin here, so it is set for every origin.
  return aparte.devtools.send('Browser.setPermission', {
    permission: { name: 'microphone' },
    setting,
  });
}

/** Counts, in the page, the audio that arrives and the microphones that are open. */
export async function watchMicrophone(page: Page) {
  const seen = await page.evaluateHandle(() => {
    const counts = { frames: 0, tracks: [] as MediaStreamTrack[] };
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      const stream = await open(wanted);
      counts.tracks.push(...stream.getTracks());
      return stream;
    };
    globalThis.AudioWorkletNode = class extends AudioWorkletNode {
      constructor(...args: ConstructorParameters<typeof AudioWorkletNode>) {
        super(...args);
        this.port.addEventListener('message', () => counts.frames++);
      }
    };
    return counts;
  });
  const frames = () => seen.evaluate((counts) => counts.frames);

  /** Waits for a second of audio, however slow the machine is. */
  async function speak() {
    await expect(page.getByText('Listening…')).toBeVisible();
    const before = await frames();
    await expect.poll(frames).toBeGreaterThan(before + 25);
  }

  return {
    speak,
    async hold(target: Locator) {
      await target.hover();
      await page.mouse.down();
      await speak();
      await page.mouse.up();
    },
    openCount: () =>
      seen.evaluate(({ tracks }) => tracks.filter((track) => track.readyState === 'live').length),
    unplug: () => seen.evaluate(({ tracks }) => tracks.at(-1)!.dispatchEvent(new Event('ended'))),
  };
}

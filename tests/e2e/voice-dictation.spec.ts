import { LOOPBACK_BUILD } from '../support/build-extension';
import { babble, microphonePlaying } from '../support/realtime-stand-in/microphone';
import { setMicrophone, watchMicrophone } from '../support/realtime-stand-in/page-actions';
import { addTranscription } from '../support/realtime-stand-in/transcription';
import {
  button,
  expect,
  expectAccessible,
  messageBox,
  retryRegion,
  startScene,
  test,
  tutorLines,
} from './fixtures';

test.describe('with a voice at the microphone', () => {
  test.use({ extension: { build: LOOPBACK_BUILD, args: microphonePlaying('voice', babble(4)) } });

  test('dictated words join the draft, and count only once they are sent', async ({
    aparte,
    standIn,
    panel,
  }) => {
    const endpoint = addTranscription(standIn, 'Yo ser de Canadá tambien.');
    await setMicrophone(aparte, 'granted');
    await startScene(panel);
    const microphone = await watchMicrophone(panel);
    await messageBox(panel).fill('Hola.');

    await panel.keyboard.down('Alt');
    await panel.keyboard.down('m');
    await microphone.speak();
    await expect
      .poll(async () => Number(await panel.getByRole('meter').getAttribute('aria-valuenow')), {
        intervals: [70],
      })
      .toBeGreaterThan(30);
    await expect(panel.getByText(`Your audio goes to ${new URL(standIn.url).host}`)).toBeVisible();
    await expectAccessible(panel);
    await panel.keyboard.up('m');
    await panel.keyboard.up('Alt');

    await expect(messageBox(panel)).toHaveValue('Hola. Yo ser de Canadá tambien.');
    await expect(messageBox(panel)).toBeFocused();
    await expect(panel.locator('[data-speaker="learner"]')).toHaveCount(0);
    expect(await microphone.openCount()).toBe(0);
    const { fields, wav } = endpoint.uploads[0]!;
    // No prompt: Whisper would take it as a reason to write English.
    expect(fields).toEqual({ model: 'whisper-1', language: 'es', response_format: 'json' });
    expect(wav.length).toBeGreaterThan(48_000);

    await messageBox(panel).press('Enter');
    await expect(retryRegion(panel)).toContainText('Yo soy de Canadá tambien.');
    await expect(panel.getByRole('img', { name: 'Spoken' })).toBeVisible();
    // Less than the one second of audio that was recorded.
    expect(JSON.stringify(await aparte.stored()).length).toBeLessThan(48_000);
  });

  test('what is typed over a dictation is not spoken', async ({ aparte, standIn, panel }) => {
    addTranscription(standIn, 'Soy de Canadá.');
    await setMicrophone(aparte, 'granted');
    await startScene(panel);
    const microphone = await watchMicrophone(panel);
    await panel.keyboard.press('Alt+m');
    await microphone.speak();
    await panel.keyboard.press('Alt+m');
    await expect(messageBox(panel)).toHaveValue('Soy de Canadá.');
    await messageBox(panel).fill('Soy de Canada.');
    await messageBox(panel).press('Enter');
    await expect(panel.locator('[data-speaker="learner"]')).toHaveCount(1);
    await expect(panel.getByRole('img', { name: 'Spoken' })).toHaveCount(0);
  });

  test('a failed transcription can be tried again, and Escape sends nothing', async ({
    aparte,
    standIn,
    panel,
  }) => {
    const endpoint = addTranscription(standIn, 'Me llamo Ana.');
    endpoint.failures = 1;
    await aparte.send('voice.updateSettings', { transcriptionModel: 'gpt-transcribe' });
    await setMicrophone(aparte, 'granted');
    await startScene(panel);
    const microphone = await watchMicrophone(panel);

    await button(panel, 'Dictate').dispatchEvent('click');
    await microphone.speak();
    await panel.keyboard.press('Escape');
    await expect.poll(microphone.openCount).toBe(0);

    await microphone.hold(button(panel, 'Dictate'));
    await expect(panel.getByRole('alert')).toContainText('overloaded');
    await button(panel, 'Try again').click();
    await expect(messageBox(panel)).toHaveValue('Me llamo Ana.');
    expect(endpoint.uploads).toHaveLength(2);
    expect(endpoint.uploads[1]).toEqual(endpoint.uploads[0]);
    expect(endpoint.uploads[0]!.fields).toMatchObject({
      model: 'gpt-transcribe',
      'languages[]': 'es',
      prompt: expect.stringContaining('Keep every mistake'),
    });
  });

  test('permission is asked for in a tab, and losing it or the device keeps the words', async ({
    aparte,
    standIn,
    panel,
  }) => {
    addTranscription(standIn, 'Buenos días.');
    await startScene(panel);
    const microphone = await watchMicrophone(panel);

    const opened = aparte.context.waitForEvent('page');
    await button(panel, 'Dictate').click();
    const tab = await opened;
    await expect(tab.getByRole('heading')).toHaveText('Let Aparte hear you');
    await expect(panel.getByText('Chrome asks about the microphone in a tab')).toBeVisible();

    await setMicrophone(aparte, 'denied');
    await expect(button(tab, 'Open Chrome’s settings')).toBeVisible();
    await expectAccessible(tab);
    await button(panel, 'Dictate').click();
    await expect(panel.getByRole('alert')).toContainText('blocked');

    await setMicrophone(aparte, 'granted');
    await expect(tab.getByText('The microphone is allowed')).toBeVisible();
    await button(panel, 'Dictate').dispatchEvent('click');
    await microphone.speak();
    await microphone.unplug();
    await expect(panel.getByRole('alert')).toContainText('disconnected');
    await expect(messageBox(panel)).toHaveValue('Buenos días.');

    await button(panel, 'Dictate').dispatchEvent('click');
    await microphone.speak();
    await setMicrophone(aparte, 'denied');
    await expect(panel.getByRole('alert')).toContainText('took away');
    await expect(messageBox(panel)).toHaveValue('Buenos días. Buenos días.');
    expect(await microphone.openCount()).toBe(0);
  });

  test('without an endpoint, the browser’s recognition is used only once agreed to', async ({
    aparte,
    panel,
  }) => {
    await setMicrophone(aparte, 'granted');
    await startScene(panel);
    const microphone = await watchMicrophone(panel);
    // A recogniser that gives up after each phrase, as Chrome's does at a pause.
    const starts = await panel.evaluateHandle(() => {
      const languages: string[] = [];
      const phrases = ['vivo en', 'un casa'];
      class Recogniser {
        declare lang: string;
        declare onresult: (event: object) => void;
        declare onend: () => void;
        start() {
          languages.push(this.lang);
          this.onresult({ results: [[{ transcript: phrases.shift() }]] });
          if (phrases.length > 0) setTimeout(this.onend);
        }
        stop() {
          this.onend();
        }
        abort() {}
      }
      Object.assign(globalThis, { webkitSpeechRecognition: Recogniser });
      return languages;
    });

    await microphone.hold(button(panel, 'Dictate'));
    await expect(panel.getByText('sends your audio to Google')).toBeVisible();
    expect(await starts.jsonValue()).toEqual([]);
    await button(panel, 'Use Chrome’s recognition').click();
    await expect(panel.getByText('Ready.')).toBeVisible();
    await microphone.hold(button(panel, 'Dictate'));
    await expect(messageBox(panel)).toHaveValue('vivo en un casa');
    expect(await starts.jsonValue()).toEqual(['es-ES', 'es-ES']);
  });
});

test.describe('in silence', () => {
  const args = microphonePlaying('silence', new Int16Array(24_000));
  test.use({ extension: { build: LOOPBACK_BUILD, args } });

  test('nothing is sent', async ({ aparte, standIn, panel }) => {
    const endpoint = addTranscription(standIn, 'Gracias por ver el vídeo.');
    await setMicrophone(aparte, 'granted');
    await startScene(panel);
    await (await watchMicrophone(panel)).hold(button(panel, 'Dictate'));
    await expect(panel.getByText('Nothing was heard')).toBeVisible();
    expect(endpoint.uploads).toEqual([]);
    await expect(tutorLines(panel)).toHaveCount(1);
  });
});

test('with no microphone, the panel says so', async ({ aparte, panel }) => {
  await setMicrophone(aparte, 'granted');
  await startScene(panel);
  // No flag hides the microphones that the computer running this may have.
  await panel.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('', 'NotFoundError'));
  });
  await button(panel, 'Dictate').click();
  await expect(panel.getByRole('alert')).toContainText('No microphone was found');
});

import { button, say, startScene, test } from '../../e2e/fixtures';
import { LOOPBACK_BUILD } from '../../support/build-extension';
import { babble, microphonePlaying } from '../../support/realtime-stand-in/microphone';
import { setMicrophone, watchMicrophone } from '../../support/realtime-stand-in/page-actions';
import { addRealtime } from '../../support/realtime-stand-in/realtime';
import { look } from '../look';
import { click, see } from '../steps';

test.use({ extension: { build: LOOPBACK_BUILD, args: microphonePlaying('voice', babble(4)) } });

test('the microphone page and dictation', async ({ aparte, panel }) => {
  await startScene(panel);
  const microphone = await watchMicrophone(panel);
  const [tab] = await Promise.all([aparte.context.waitForEvent('page'), click(panel, 'Dictate')]);
  await see(panel, 'Chrome asks about the microphone');
  await look(panel, 'voice-permission');
  await setMicrophone(aparte, 'denied');
  await see(tab, 'Open Chrome’s settings');
  await look(tab, 'voice-page-blocked');
  await setMicrophone(aparte, 'granted');
  await see(tab, 'The microphone is allowed');
  await look(tab, 'voice-page-allowed');
  await button(panel, 'Dictate').dispatchEvent('click');
  await microphone.speak();
  await look(panel, 'voice-dictating');
  await click(panel, 'Dictate');
  await see(panel, 'sends your audio to Google');
  await look(panel, 'voice-no-transcription');
});

test('listening', async ({ aparte, panel }) => {
  await startScene(panel);
  await say(panel, 'Me llamo Sam');
  await aparte.send('voice.updateSettings', { listeningMode: true });
  await click(panel, 'Show the text');
  await click(panel, 'Listen');
  await see(panel, 'no Spanish voice');
  await look(panel, 'voice-listening-mode');
});

test('live voice', async ({ aparte, standIn, panel }) => {
  const realtime = addRealtime(standIn, [
    { heard: 'Me llamo Ana.', reply: 'Pues yo nací en', rambles: true },
  ]);
  await setMicrophone(aparte, 'granted');
  await startScene(panel);
  const microphone = await watchMicrophone(panel);
  await click(panel, 'Live voice');
  await see(panel, 'Your turn');
  await look(panel, 'voice-live-ready');
  await microphone.hold(button(panel, 'Hold to talk'));
  await see(panel, 'is speaking');
  await look(panel, 'voice-live-speaking');
  realtime.close();
  await see(panel, 'The connection dropped');
  await look(panel, 'voice-live-dropped');
});

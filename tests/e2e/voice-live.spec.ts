import type { Page } from '@playwright/test';
import { LOOPBACK_BUILD } from '../support/build-extension';
import { babble, microphonePlaying } from '../support/realtime-stand-in/microphone';
import { setMicrophone, watchMicrophone } from '../support/realtime-stand-in/page-actions';
import { addRealtime } from '../support/realtime-stand-in/realtime';
import {
  button,
  expect,
  expectAccessible,
  messageBox,
  retryRegion,
  say,
  startScene,
  test as base,
  tutorLines,
} from './fixtures';

const test = base.extend<{
  realtime: ReturnType<typeof addRealtime>;
  microphone: Awaited<ReturnType<typeof watchMicrophone>>;
}>({
  realtime: async ({ standIn }, use) => {
    const realtime = addRealtime(standIn);
    await use(realtime);
    realtime.close();
    expect(realtime.calls.flatMap(({ objections }) => objections)).toEqual([]);
  },
  microphone: async ({ aparte, panel }, use) => {
    await setMicrophone(aparte, 'granted');
    await startScene(panel);
    await use(await watchMicrophone(panel));
  },
});

test.use({ extension: { build: LOOPBACK_BUILD, args: microphonePlaying('voice', babble(4)) } });

const SER = { original: 'Yo ser', corrected: 'Yo soy', correction_type: 'grammar' };
const talkButton = (page: Page) => button(page, 'Hold to talk');
const bubbles = (page: Page) => page.locator('[data-speaker="learner"], [data-speaker="tutor"]');

async function goLive(page: Page, name = 'Live voice') {
  await button(page, name).click();
  await expect(page.getByText('Your turn')).toBeVisible();
}

test('a logged correction becomes a verified card, and feedback on it is stored', async ({
  aparte,
  standIn,
  panel,
  realtime,
  microphone,
}) => {
  const heard = 'Yo ser de Canadá.';
  realtime.script.push(
    {
      heard,
      late: true,
      corrections: [SER, '{"original": "Yo', SER],
      reply: '¡Qué bien! ¿De qué ciudad?',
    },
    { heard: 'De Toronto.', reply: '¿Y te gusta?' },
  );
  let letVerifierAnswer = () => {};
  const verifierMayAnswer = new Promise<void>((resolve) => (letVerifierAnswer = resolve));
  standIn.answer('verification', async ({ material }) => {
    await verifierMayAnswer;
    return {
      mistake: material!.original,
      correction: material!.corrected,
      verdict: 'confirmed',
      rule: 'With yo, ser becomes soy.',
      confidence: 0.9,
    };
  });
  await goLive(panel);
  await expect(talkButton(panel)).toBeFocused();
  expect(realtime.calls[0]!.url).toBe('/v1/realtime?model=gpt-realtime-2.1-mini');
  expect(realtime.minted[0]).toMatchObject({
    expires_after: { seconds: 60 },
    session: {
      audio: { input: { turn_detection: null } },
      instructions: expect.stringContaining('¿Cómo te llamas'),
    },
  });

  await microphone.hold(talkButton(panel));
  await expect(tutorLines(panel)).toHaveCount(2);
  realtime.calls[0]!.sendTranscript(heard);
  await expect(bubbles(panel)).toContainText(['¡Hola!', 'soy', '¿De qué ciudad?']);

  // The verifier is still silent, and the next turn does not wait for it.
  await talkButton(panel).focus();
  await panel.keyboard.down('Space');
  await microphone.speak();
  await panel.keyboard.up('Space');
  await expect(tutorLines(panel)).toHaveCount(3);
  await expect(retryRegion(panel)).toHaveCount(0);
  letVerifierAnswer();

  await panel.getByTitle('Show the explanation').click();
  await expect(panel.getByText('With yo, ser becomes soy.')).toBeVisible();
  await button(panel, 'Agree').click();
  const history = async () =>
    Object.entries(await aparte.stored()).find(([key]) =>
      key.startsWith('correction_history_'),
    )![1];
  await expect.poll(history).toMatchObject({
    corrections: [
      {
        ...SER,
        source: 'tool_call',
        status: 'verified',
        verdict: 'confirmed',
        user_feedback: 'agree',
      },
    ],
  });
  await expectAccessible(panel);

  await button(panel, 'Back to typing').click();
  await expect(messageBox(panel)).toBeFocused();
  expect(await microphone.openCount()).toBe(0);
  await say(panel, 'Sí, me gusta.');
  expect(JSON.stringify(standIn.requests.at(-1)!.messages)).toContain('De Toronto.');
});

test('the tutor can be interrupted, and no ending of a call loses its transcript', async ({
  aparte,
  panel,
  realtime,
  microphone,
}) => {
  realtime.script.push(
    { heard: 'Me llamo Ana.', reply: 'Pues yo nací en', rambles: true },
    { heard: 'Perdón, una pregunta.', reply: 'Claro, dime qué', rambles: true },
    { heard: 'Tengo un perro.', reply: '¿Cómo se llama?' },
    {
      heard: 'Yo ser feliz.',
      late: true,
      corrections: [SER],
      reply: 'Me alegro de',
      rambles: true,
    },
  );
  await goLive(panel);
  await microphone.hold(talkButton(panel));
  await expect(panel.getByText('is speaking')).toBeVisible();
  await microphone.hold(talkButton(panel));
  await expect(panel.getByText('Claro, dime qué')).toBeVisible();
  expect(realtime.calls[0]!.received.map(({ type }) => type)).toContain('response.cancel');

  realtime.calls[0]!.socket.terminate();
  await expect(panel.getByRole('alert')).toContainText('The connection dropped');
  await expect(tutorLines(panel)).toContainText(['¡Hola!', 'Pues yo nací en', 'Claro, dime qué']);
  expect(await microphone.openCount()).toBe(0);

  await goLive(panel, 'Reconnect');
  expect(JSON.stringify(realtime.minted[1])).toContain('Perdón, una pregunta.');
  await microphone.hold(talkButton(panel));
  await expect(tutorLines(panel)).toHaveCount(4);
  const error = { type: 'invalid_request_error', code: 'session_expired', message: '' };
  realtime.calls[1]!.emit({ type: 'error', error });
  await expect(panel.getByRole('alert')).toContainText('60 minutes');

  await goLive(panel, 'Reconnect');
  await microphone.hold(talkButton(panel));
  await expect(panel.getByText('Me alegro de')).toBeVisible();
  await panel.close({ runBeforeUnload: true });
  await expect.poll(() => realtime.calls[2]!.socket.readyState).toBe(3);
  const reopened = await aparte.openPanel();
  await expect(tutorLines(reopened).last()).toHaveText('Me alegro de');
  await expect(reopened.getByTitle('Show the explanation')).toBeVisible();
});

test('a server without the Realtime API is named as such', async ({ panel, microphone }) => {
  await button(panel, 'Live voice').click();
  await expect(panel.getByRole('alert')).toContainText('does not offer live voice');
  await expect(messageBox(panel)).toBeVisible();
  expect(await microphone.openCount()).toBe(0);
});

import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, say, startScene, test, tutorLines } from './fixtures';

/** A headless browser has no voices, so these stand in, and note what they are given to read. */
async function installVoices(page: Page, languages: string[]) {
  const spoken = await page.evaluateHandle((tags) => {
    const read: { text: string; lang: string; rate: number }[] = [];
    const voices = tags.map((lang) => ({ name: `Voice ${lang}`, lang, localService: true }));
    class Utterance {
      constructor(readonly text: string) {}
    }
    Object.assign(globalThis, { SpeechSynthesisUtterance: Utterance });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak({ text, lang, rate, onend }: (typeof read)[number] & { onend: () => void }) {
        read.push({ text, lang, rate });
        setTimeout(onend);
      },
    });
    return read;
  }, languages);
  return () => spoken.jsonValue();
}

test('a line is read in the learner’s variety, then slowly', async ({ panel }) => {
  const spoken = await installVoices(panel, ['en-US', 'es-MX', 'es-ES']);
  await startScene(panel);
  await button(panel, 'Listen').click();
  await expect.poll(spoken).toEqual([
    { text: '¡Hola!', lang: 'es-ES', rate: 1 },
    { text: '¿Cómo te llamas y de dónde eres?', lang: 'es-ES', rate: 1 },
  ]);
  await button(panel, 'Listen slowly').click();
  await expect.poll(async () => (await spoken()).map(({ rate }) => rate)).toEqual([1, 1, 0.7, 0.7]);
});

test('with no voice for the language, nothing is read and the panel says why', async ({
  panel,
}) => {
  const spoken = await installVoices(panel, ['en-US']);
  await startScene(panel);
  await button(panel, 'Listen').click();
  await expect(panel.getByRole('alert')).toContainText('no Spanish voice');
  await expectAccessible(panel);
  expect(await spoken()).toEqual([]);
  await panel.keyboard.press('Escape');
  await expect(panel.getByRole('alert')).toHaveCount(0);
});

test('listening mode reads each new line once, and hides it until asked', async ({ panel }) => {
  const spoken = await installVoices(panel, ['es-ES']);
  await button(panel, 'Settings').click();
  await panel.getByRole('switch', { name: 'Listening mode' }).click();
  await expect(panel.getByRole('switch', { name: 'Listening mode' })).toBeChecked();
  await expectAccessible(panel);
  await button(panel, 'Back').click();

  await button(panel, 'Introduce yourself').click();
  await expect.poll(spoken).toHaveLength(2);
  await expect(tutorLines(panel)).toHaveCount(0);
  await button(panel, 'Show the text').click();
  await expect(tutorLines(panel)).toContainText('¡Hola!');
  await say(panel, 'Me llamo Ana.');
  await expect.poll(spoken).toHaveLength(4);
  await expect(tutorLines(panel)).toHaveCount(1);

  await panel.reload();
  await expect(button(panel, 'Show the text')).toHaveCount(2);
});

import { openSending, test } from '../../e2e/anki-fixture';
import { look } from '../look';
import { click, escape, field, openTab, seasonedLearner, see } from '../steps';

test('sending to Anki', async ({ aparte, anki }) => {
  await aparte.store(seasonedLearner());
  const page = await aparte.openPanel();
  await openTab(page, 'History');
  await openSending(page, anki.url);
  anki.settings.apiKey = 'secret';
  await page.getByRole('switch', { name: 'Keep in step' }).click();
  await see(page, 'needs its API key');
  await look(page, 'anki-key');
  await field(page, 'AnkiConnect API key').fill('secret');
  await click(page, 'Send now');
  await see(page, /^Added \d+ cards/);
  await look(page, 'anki-sent');
  await escape(page);
  await look(page, 'anki-in-step');

  await openTab(page, 'Review');
  await click(page, 'Your words');
  await click(page, 'Export to Anki');
  await see(page, 'This file suits');
  await look(page, 'anki-words');
});

import { expect, say, send, test, tutorLines } from '../../e2e/fixtures';
import { look } from '../look';
import { click, see } from '../steps';

/** The popup has one size. */
const SIZE = { widths: [360], height: 600 };

test('the popup', async ({ aparte }) => {
  const page = await aparte.open('popup.html');
  await see(page, 'Open Aparte');
  await look(page, 'popup-first-run', SIZE);
  await aparte.addProfile({ name: 'Korean', language: 'ko', variety: 'ko-KR' });
  await see(page, 'roleplay needs a model');
  await look(page, 'popup-needs-model', SIZE);
  await aparte.addProfile({ correctionStyle: 'show' });
  await click(page, 'My words');
  await expect(page.getByRole('alert')).toBeVisible();
  await look(page, 'popup-no-words', SIZE);
  await click(page, 'Pick a theme');
  await expect(page.getByRole('group', { name: 'Themes' })).not.toBeEmpty();
  await look(page, 'popup-themes', SIZE);
  await click(page, 'Start a quick roleplay');
  await expect(tutorLines(page)).toHaveCount(1);
  await look(page, 'popup-roleplay', SIZE);
  await say(page, 'Yo tiene dos perros.');
  await see(page, 'Type it again');
  await look(page, 'popup-retry', SIZE);
  await say(page, 'Yo tengo dos perros.');
  const unused = page
    .getByRole('list', { name: 'Words to use' })
    .getByRole('button', { name: /^(?!Used)/ });
  for (let left = await unused.count(); left > 0; left = await unused.count()) {
    await unused.first().click();
    await send(page, await page.locator('[role=status] [lang]').first().innerText());
    await expect.poll(() => unused.count()).toBeLessThan(left);
  }
  await see(page, 'Save these words');
  await expect(tutorLines(page).last()).toBeInViewport();
  await look(page, 'popup-result', SIZE);
});

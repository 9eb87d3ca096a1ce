import { test } from '../../e2e/fixtures';
import { look } from '../look';
import { click, escape, openTab, seasonedLearner, see } from '../steps';

test('progress and memory after six weeks', async ({ aparte }) => {
  await aparte.store(seasonedLearner());
  const page = await aparte.openPanel();
  await see(page, 'Suggested next');
  await look(page, 'scenes-after-six-weeks');
  await openTab(page, 'Progress');
  await page.getByText('The figures').click();
  await look(page, 'progress', { height: 1600 });
  await click(page, 'What Aparte remembers');
  await see(page, 'Milestones');
  await look(page, 'memory-facts');
  await page.locator('summary').first().click();
  await look(page, 'memory', { height: 1600 });
  await page.getByRole('heading', { name: 'Conversations' }).scrollIntoViewIfNeeded();
  await look(page, 'memory-topics', { height: 1100 });
  await page.getByRole('region', { name: 'Said in a role' }).getByRole('button').first().click();
  await look(page, 'memory-edit');
  await escape(page);
  await click(page, 'Forget everything');
  await look(page, 'memory-forget');
});

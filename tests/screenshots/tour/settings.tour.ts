import { readFileSync } from 'node:fs';
import { expect, say, startScene, test } from '../../e2e/fixtures';
import { installBuiltInStandIn } from '../../support/stand-in/built-in';
import { look } from '../look';
import { chooseFile, click, field, openTab, see } from '../steps';

test('settings and connecting', async ({ aparte, standIn }) => {
  standIn.options.apiKey = 'sk-right';
  await aparte.context.addInitScript(installBuiltInStandIn, {
    availability: 'downloadable' as const,
  });
  await aparte.addProfile();
  const page = await aparte.openPanel();
  await click(page, 'Settings');
  await see(page, 'no Spanish voice');
  await look(page, 'settings-offline', { height: 1600 });
  await click(page, 'Connect a model');
  await click(page, 'Connect');
  await see(page, 'Paste your OpenAI API key');
  await look(page, 'connect-no-key');
  await field(page, 'Provider').selectOption({ label: 'Chrome’s built-in model' });
  await click(page, 'Download and connect');
  await see(page, 'Downloading: 40%');
  await look(page, 'connect-built-in');
  for (const provider of ['gemini', 'azure']) {
    await field(page, 'Provider').selectOption(provider);
    await look(page, `connect-${provider}`);
  }
  await field(page, 'Provider').selectOption({ label: 'Ollama' });
  await field(page, 'Server address').fill(standIn.url);
  await field(page, 'API key').fill('sk-wrong');
  await click(page, 'List models');
  await see(page, 'wrong or missing');
  await look(page, 'connect-wrong-key');
  await field(page, 'API key').fill('sk-right');
  await click(page, 'List models');
  await page.getByRole('combobox', { name: 'Model', exact: true }).selectOption('gpt-4o-mini');
  await click(page, 'Test connection');
  await see(page, 'It works');
  await look(page, 'connect-works');
  await click(page, 'Connect');
  await see(page, 'A key is saved');
  await look(page, 'settings-connected', { height: 1600 });
  await click(page, 'Change verifier');
  await look(page, 'connect-verifier');
});

test('backup and restore', async ({ aparte, panel }) => {
  await startScene(panel);
  await say(panel, 'Yo ser de Leeds');
  await click(panel, 'Settings');
  const [download] = await Promise.all([
    panel.waitForEvent('download'),
    click(panel, 'Back up everything'),
  ]);
  const backup = readFileSync(await download.path(), 'utf8');
  await chooseFile(panel, 'Restore from a file', backup.slice(0, -40));
  await expect(panel.getByRole('alert')).toBeInViewport();
  await look(panel, 'data-bad-file');
  await chooseFile(panel, 'Restore from a file', backup);
  await see(panel, 'Restore this backup?');
  await look(panel, 'data-preview');
  await click(panel, 'Restore');
  await see(panel, 'The backup had nothing to add');
  await look(panel, 'data-restored');
  await click(panel, 'Dismiss');
  await chooseFile(
    panel,
    'Restore from a file',
    backup.replace('"sentence":"Yo ser de Leeds"', '"sentence":7'),
  );
  await see(panel, 'This backup is damaged in places');
  await look(panel, 'data-preview-damaged');
  await click(panel, 'Cancel');
  const { id } = await aparte.addProfile();
  await aparte.store({ [`correction_history_${id}`]: { schema_version: 1, corrections: 'torn' } });
  await openTab(panel, 'History');
  await see(panel, 'could not read');
  await look(panel, 'data-set-aside');
});

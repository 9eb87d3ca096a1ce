import { expect, it } from 'vitest';
import { createNodeEngine } from '@/tests/support/node-engine';
import { settingsFor } from '@/tests/support/sample-learner';
import { readMaterial } from './read-material';

/** About 1,200 tokens. */
const text = Array.from(
  { length: 100 },
  (_, at) => `El tren número ${at} sale de la estación hoy.`,
).join('\n');

it.each([
  ['https://models.example/v1', false],
  ['http://models.example/v1', false],
  ['http://localhost:11434/v1', true],
  ['https://desktop.local/v1', true],
])('cuts a page to what the model at %s holds: %s', async (baseUrl, shortened) => {
  const { ports } = createNodeEngine({ ports: { settings: async () => settingsFor(baseUrl) } });
  const page = { title: 'Trenes', url: null, text, scope: 'article' } as const;
  expect(await readMaterial(ports, page)).toMatchObject({ shortened });
});

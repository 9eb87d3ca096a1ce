import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { expect, test, vi } from 'vitest';
import { explainWord } from '@/lib/engine/words/explain-word';
import { saveWords } from '@/lib/engine/words/save-words';
import { createMemoryArea } from '@/lib/storage/area';
import { readAll } from '@/lib/storage/collection';
import { savedWords } from '@/lib/storage/saved-words';
import { fakeWorker } from '@/tests/support/fake-worker';
import { createNodeEngine } from '@/tests/support/node-engine';
import { renderInPanel } from '@/tests/support/render-panel';
import { SAMPLE_PROFILE } from '@/tests/support/sample-corrections';
import { storeLearner } from '@/tests/support/sample-learner';
import { GapFill } from '../page/gap-fill';
import { WordsToSave } from '../summary/words-to-save';
import { WordCard } from './word-card';

const SIGHTING = { word: 'perro', sentence: 'Tengo un perro.', page: null };
const WORD = { ...SIGHTING, lemma: 'perro', meaning: '', note: '' };
const card = (save = false) => <WordCard {...SIGHTING} save={save} onClose={() => undefined} />;
const press = async (name: string | RegExp) =>
  userEvent.click(await screen.findByRole('button', { name }));

async function setUp() {
  const area = createMemoryArea();
  const { ports } = createNodeEngine({ area });
  await storeLearner(ports.store, {});
  ports.lexiconFor = async () => ({ describe: () => ({ meaning: 'dog' }) }) as never;
  const save = (words: (typeof WORD)[]) =>
    ports.store.transact((transaction) => saveWords(ports, transaction, SAMPLE_PROFILE.id, words));
  function show(node: ReactNode) {
    const { rerender } = renderInPanel(null);
    fakeWorker({
      'words.explain': (sighting) => explainWord(ports, sighting),
      'words.save': ({ words }) => save(words as (typeof WORD)[]),
    });
    rerender(node);
  }
  return {
    save,
    show,
    fillDisk: () => vi.spyOn(area, 'set').mockRejectedValue(new Error('Full')),
    meanings: async () =>
      (await readAll(ports.store, savedWords(SAMPLE_PROFILE.id))).map(({ meaning }) => meaning),
  };
}

test.each([
  ['by its button', false, 'Save word'],
  ['as it opens', true, 'Try again'],
])('a card that fails to save %s says so, and can try again', async (_how, atOnce, again) => {
  const { show, fillDisk, meanings } = await setUp();
  const disk = fillDisk();
  show(card(atOnce));
  if (!atOnce) await press('Save word');
  await screen.findByRole('alert');
  expect(screen.queryByText('Saved in your word list.')).toBeNull();
  disk.mockRestore();
  await press(again);
  await screen.findByText('Saved in your word list.');
  expect(await meanings()).toEqual(['dog']);
});

test('a card does not call a meaning saved that the saved word lacks', async () => {
  const { show, save, meanings } = await setUp();
  await save([WORD]);
  show(card());
  await press('Save meaning');
  await screen.findByText('Saved in your word list.');
  expect(await meanings()).toEqual(['dog']);
});

test.each(['', 'dog'])(
  'a summary’s word meaning “%s” is not ticked when its save fails',
  async (meaning) => {
    const { show, fillDisk } = await setUp();
    fillDisk();
    show(<WordsToSave words={[{ ...WORD, meaning }]} />);
    await press(/perro/);
    await screen.findByRole('alert');
    expect(screen.getByRole('button', { name: /perro/ }).getAttribute('aria-pressed')).toBe(
      'false',
    );
  },
);

test('a gap’s word is not called saved when its save fails', async () => {
  const { show, fillDisk } = await setUp();
  fillDisk();
  const gap = { before: 'Un ', answer: 'perro', after: '.', choices: ['perro'] };
  const page = { title: 'Perros', url: null };
  show(
    <GapFill gaps={[{ ...gap, verdicts: ['right'] }]} page={page} onAgain={() => undefined}>
      {null}
    </GapFill>,
  );
  await press('perro');
  await press('Save word');
  await screen.findByRole('alert');
  expect(screen.queryByRole('button', { name: 'Saved' })).toBeNull();
});

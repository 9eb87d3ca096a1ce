import { expect, it } from 'vitest';
import type { NewWord } from '@/lib/core/word';
import { readAll } from '@/lib/storage/collection';
import { savedWords } from '@/lib/storage/saved-words';
import { createNodeEngine } from '@/tests/support/node-engine';
import { loadDueWords } from '../review/due-words';
import { importWords } from './import-words';
import { deleteWords, editWord } from './word-list';

const entry = (lemma: string, rest: Partial<NewWord> = {}): NewWord => ({
  word: lemma,
  lemma,
  meaning: '',
  note: '',
  sentence: '',
  page: null,
  ...rest,
});

async function setUp(language = 'es') {
  const engine = createNodeEngine();
  const { id: profileId } = await engine.addProfile({ language });
  return {
    ...engine,
    profileId,
    add: (...words: NewWord[]) => importWords(engine.ports, { profileId, words }),
    list: () => readAll(engine.ports.store, savedWords(profileId)),
  };
}

it('keeps one entry for a dictionary form, filling its gaps and overwriting nothing', async () => {
  const { add, list } = await setUp();
  await add(entry('canción', { meaning: 'song' }));
  const again = entry(' Canción '.normalize('NFD'), {
    word: 'canciones',
    meaning: 'tune',
    sentence: 'Dos canciones.',
  });
  expect(await add(again, again)).toEqual({ added: 0 });
  expect(await list()).toMatchObject([
    { lemma: 'canción', meaning: 'song', word: 'canciones', sentence: 'Dos canciones.' },
  ]);
});

it.each([
  ['es', 'papa', 'papá'],
  ['de', 'Essen', 'essen'],
])('in %s, keeps “%s” and “%s” apart', async (language, one, other) => {
  const { add } = await setUp(language);
  expect(await add(entry(one), entry(other))).toEqual({ added: 2 });
});

it('saves none of a list if one word cannot be saved', async () => {
  const { add, list } = await setUp();
  await expect(add(entry('perro'), entry('???'))).rejects.toThrow('“???” was not saved');
  expect(await list()).toEqual([]);
});

it('keeps each profile’s words to itself', async () => {
  const { add, addProfile, ports } = await setUp();
  await add(entry('perro'));
  expect(await readAll(ports.store, savedWords((await addProfile()).id))).toEqual([]);
});

it('edits a word, but not into another that is already there', async () => {
  const { add, list, ports, profileId } = await setUp();
  await add(entry('perro'), entry('gato'));
  const wordId = (await list())[0]!.id;
  await editWord(ports, { profileId, wordId, word: entry('perro', { meaning: 'dog' }) });
  await expect(editWord(ports, { profileId, wordId, word: entry('Gato') })).rejects.toThrow(
    'already in your list',
  );
  expect(await list()).toMatchObject([{ id: wordId, meaning: 'dog' }, { lemma: 'gato' }]);
});

it('brings a saved word to review, and takes a deleted one away', async () => {
  const { add, list, ports, profileId, settle } = await setUp();
  await add(entry('perro', { meaning: 'dog' }));
  await settle();
  expect(await loadDueWords(ports, profileId, 5)).toHaveLength(1);
  await deleteWords(ports, { profileId, wordIds: [(await list())[0]!.id] });
  await settle();
  expect([await list(), await loadDueWords(ports, profileId, 5)]).toEqual([[], []]);
});

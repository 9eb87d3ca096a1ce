import { expect, it } from 'vitest';
import { AparteError } from '@/lib/core/errors';
import type { ChatModel } from '@/lib/core/ports/chat-model';
import { NO_USAGE } from '@/lib/core/usage';
import { readAll } from '@/lib/storage/collection';
import { savedWords } from '@/lib/storage/saved-words';
import { createNodeEngine } from '@/tests/support/node-engine';
import { explainWord } from './explain-word';

const page = { title: 'Los Andes', url: 'https://example.com/andes' };
const sentence = 'Vemos las montañas.';

async function explain(word: string, answer?: () => object, save = false) {
  const model: ChatModel | undefined = answer && {
    name: 'fake',
    promptBudget: 8000,
    isLocal: true,
    complete: async () => ({ text: JSON.stringify(answer()), usage: NO_USAGE }),
  };
  const { ports, addProfile } = createNodeEngine({ model });
  const { id: profileId } = await addProfile();
  const explanation = await explainWord(ports, {
    profileId,
    word,
    sentence,
    page,
    save,
  });
  return { ...explanation, list: await readAll(ports.store, savedWords(profileId)) };
}

it('gives the model’s meaning, with the sentence and the page, and saves nothing unasked', async () => {
  const answer = { isInLanguage: true, lemma: 'montaña', meaning: 'peak', note: 'f.' };
  expect(await explain('montañas.', () => answer)).toMatchObject({
    by: 'model',
    entry: { word: 'montañas', lemma: 'montaña', meaning: 'peak', sentence, page },
    list: [],
  });
});

it('learns a word from a page in another language as its translation', async () => {
  const answer = { isInLanguage: false, lemma: 'paraguas', meaning: 'umbrella', note: 'm.' };
  expect((await explain('umbrella', () => answer)).entry).toMatchObject({
    word: 'paraguas',
    sentence: '',
  });
});

it('gives a Spanish word’s dictionary form and gender with no model', async () => {
  expect(await explain('montañas')).toMatchObject({
    by: 'offline',
    failure: null,
    entry: { lemma: 'montaña', note: 'feminine noun', meaning: 'mountain' },
  });
});

it('saves the word even though the model fails, and says that it failed', async () => {
  const fail = () => {
    throw new AparteError('no_network', 'No network.');
  };
  expect(await explain('montañas', fail, true)).toMatchObject({
    failure: { code: 'no_network' },
    isSaved: true,
    list: [{ lemma: 'montaña', sentence, page }],
  });
});

it.each(['12:30', 'palabra '.repeat(30)])('refuses a selection that is no word', async (word) => {
  await expect(explain(word)).rejects.toThrow('Select one word or a short phrase');
});

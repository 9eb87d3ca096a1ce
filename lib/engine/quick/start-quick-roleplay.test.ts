import { describe, expect, it } from 'vitest';
import { THEMES } from '@/lib/content/themes';
import type { Conversation } from '@/lib/core/conversation';
import type { ChatModel, ChatRequest } from '@/lib/core/ports/chat-model';
import type { ProfileChoices } from '@/lib/core/profile';
import type { WordSource } from '@/lib/core/quick/word-source';
import { NO_USAGE } from '@/lib/core/usage';
import { createNodeEngine } from '@/tests/support/node-engine';
import { instanceOf } from '@/tests/support/stand-in/json-schema';
import { importWords } from '../words/import-words';
import { startQuickRoleplay } from './start-quick-roleplay';

const wordsOf = ({ origin }: Conversation) => (origin.kind === 'quick' ? origin.words : []);
const lastOf = ({ messages }: Conversation, role: string) =>
  messages.findLast((message) => message.role === role)?.text;
const ANY_THEME: WordSource = { kind: 'theme', themeId: null };

async function setUp(model?: ChatModel, choices: Partial<ProfileChoices> = {}) {
  const engine = createNodeEngine({ model });
  const { id: profileId } = await engine.addProfile(choices);
  async function play(source: WordSource) {
    const ref = await startQuickRoleplay(engine.ports, { profileId, source });
    await engine.settle();
    const opened = await engine.read(ref);
    return { opened, words: wordsOf(opened), say: (text: string) => engine.say(ref, text) };
  }
  const save = (...lemmas: string[]) =>
    importWords(engine.ports, {
      profileId,
      words: lemmas.map((lemma) => ({
        word: lemma,
        lemma,
        meaning: 'x',
        note: '',
        sentence: '',
        page: null,
      })),
    });
  return { play, save };
}

describe('with no model', () => {
  it.each(THEMES.map(({ id }) => id))(
    '“%s” is finished by its own examples, a word at a time',
    async (themeId) => {
      const { words, say, opened } = await (await setUp()).play({ kind: 'theme', themeId });
      let conversation = opened;
      for (const { goalId, hint } of words) {
        if (conversation.goalsMet.includes(goalId)) continue;
        expect(conversation.phase).toBe('roleplay');
        conversation = await say(hint);
      }
      expect(conversation).toMatchObject({ phase: 'completed', goalsMet: { length: 5 } });
    },
  );

  it('plays every theme, and every word of one, before any comes back', async () => {
    const { play } = await setUp();
    const [first, second] = [await play(ANY_THEME), await play(ANY_THEME)];
    expect(second.opened.scenario.id).not.toBe(first.opened.scenario.id);
    const again = await play({ kind: 'theme', themeId: THEMES[0]!.id });
    expect(new Set([...first.words, ...again.words].map(({ word }) => word)).size).toBe(10);
  });

  it('counts inflected forms of the learner’s own words, but no list and no question', async () => {
    const { play, save } = await setUp();
    await save('tener', 'el perro', 'bonito', 'comer', 'casa');
    const { say } = await play({ kind: 'saved' });
    expect((await say('tener bonito comer casa')).goalsMet).toEqual([]);
    expect((await say('What does the word casa mean?')).goalsMet).toEqual([]);
    expect((await say('Tengo dos perros bonitos.')).goalsMet).toHaveLength(3);
    expect((await say('Ayer comimos en casa.')).phase).toBe('completed');
  });

  it('gives more help with each answer that lacks the word', async () => {
    const { say, words } = await (await setUp()).play(ANY_THEME);
    expect(lastOf(await say('No lo sé.'), 'aside')).toContain(`means “${words[0]!.meaning}”`);
    expect(lastOf(await say('No lo sé.'), 'aside')).toContain(words[0]!.hint);
  });

  it('asks for no word beside a retry', async () => {
    const { say } = await (await setUp(undefined, { correctionStyle: 'show' })).play(ANY_THEME);
    const conversation = await say('Yo tiene dos hermanos.');
    expect(conversation.pendingRetry).not.toBeNull();
    expect(JSON.stringify(conversation)).not.toContain('Answer with the word');
  });

  it('corrects as the panel does, and holds the ending until the retry is made', async () => {
    const { play, save } = await setUp();
    await save('tener', 'perro', 'bonito', 'comer', 'casa');
    const { say } = await play({ kind: 'saved' });
    await say('Comemos en una casa bonita.');
    expect(await say('Yo tiene un perro.')).toMatchObject({
      phase: 'roleplay',
      pendingRetry: { expected: 'Yo tengo un perro.' },
    });
    expect((await say('Yo tengo un perro.')).phase).toBe('completed');
  });

  it('says what is missing: more saved words, or a model', async () => {
    await expect((await setUp()).play({ kind: 'saved' })).rejects.toThrow('you have 0');
    await expect(
      (await setUp(undefined, { language: 'de' })).play(ANY_THEME),
    ).rejects.toMatchObject({ code: 'needs_model' });
  });
});

describe('with a model', () => {
  const GERMAN = ['machen', 'gehen', 'Hund', 'Wasser', 'schön'];
  const REPLIES = [
    'Hallo! Wie geht es dir heute?',
    'Und was hast du danach gesehen?',
    'Wo wohnst du eigentlich jetzt?',
    'Danke, das war es für heute?',
  ];

  /** It claims every word, and the end of the scene, at every turn. */
  function boastfulModel(words = GERMAN) {
    const requests: ChatRequest[] = [];
    const replies = [...REPLIES];
    const model: ChatModel = {
      name: 'fake',
      promptBudget: 8000,
      isLocal: true,
      async complete(request) {
        requests.push(request);
        const answer =
          request.format.name === 'quick_words'
            ? {
                words: words.map((word) => ({
                  word,
                  meaning: 'x',
                  example: 'So.',
                  forms: word === 'gehen' ? ['ging'] : [],
                })),
              }
            : {
                reply: replies.shift() ?? REPLIES[0],
                goalsMet: [1, 2, 3, 4, 5].map((n) => `word-${n}`),
                nextPhase: 'completed',
              };
        return { text: JSON.stringify(instanceOf(request.format.schema, answer)), usage: NO_USAGE };
      },
    };
    return { model, requests };
  }

  it('believes only the claims that the learner’s words bear out', async () => {
    const { say } = await (await setUp(boastfulModel().model, { language: 'de' })).play(ANY_THEME);
    expect(await say('Ich habe nichts gemacht.')).toMatchObject({
      goalsMet: ['word-1'],
      phase: 'roleplay',
    });
    expect((await say('Ich ging mit dem Hund zum schönen Wasser.')).phase).toBe('completed');
  });

  it('takes words from a page, and remembers the page', async () => {
    const { model, requests } = boastfulModel();
    const page = {
      title: 'Dogs',
      url: 'https://example.com/',
      text: 'Dogs love to swim in cold water when the day is warm and long.',
      scope: 'article' as const,
    };
    const { opened } = await (await setUp(model, { language: 'de' })).play({ kind: 'page', page });
    expect(opened.origin).toMatchObject({ page: { title: 'Dogs', url: page.url } });
    expect(requests[0]!.messages[0]!.content).not.toContain(page.text);
    expect(requests[0]!.messages[1]!.content).toContain(page.text);
  });

  it('starts nothing when the model repeats its words', async () => {
    const { play } = await setUp(boastfulModel(['Hund', 'Hund', 'Hund', 'Hund', 'Katze']).model, {
      language: 'de',
    });
    await expect(play(ANY_THEME)).rejects.toMatchObject({ code: 'malformed' });
  });
});

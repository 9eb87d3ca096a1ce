import { describe, expect, it } from 'vitest';
import type { LiveEntry } from '@/lib/core/voice/live-entry';
import { readAll } from '@/lib/storage/collection';
import { reviewLogs } from '@/lib/storage/memory-documents';
import { createNodeEngine } from '@/tests/support/node-engine';
import { createScriptedModel } from '@/tests/support/scripted-model';
import { saveLive } from '../voice/save-live';
import { importWords } from '../words/import-words';
import { startQuickRoleplay } from './start-quick-roleplay';

const WORDS = ['la manzana', 'jardín', 'comer', 'papá', 'queso'];

async function play(hasModel: boolean) {
  const model = createScriptedModel();
  const engine = createNodeEngine(hasModel ? { model, checker: true } : {});
  const { id: profileId } = await engine.addProfile({ correctionStyle: 'talk' });
  const words = WORDS.map((word) => ({
    word,
    lemma: word,
    meaning: 'x',
    note: '',
    sentence: '',
    page: null,
  }));
  await importWords(engine.ports, { profileId, words });
  await engine.settle();
  const ref = await startQuickRoleplay(engine.ports, { profileId, source: { kind: 'saved' } });
  await engine.settle();
  async function used() {
    const { origin, goalsMet } = await engine.read(ref);
    const targets = origin.kind === 'quick' ? origin.words : [];
    return targets
      .filter(({ goalId }) => goalsMet.includes(goalId))
      .map(({ word }) => word)
      .sort();
  }
  const claimAll = { goalsMet: [1, 2, 3, 4, 5].map((number) => `word-${number}`) };
  return {
    engine,
    ref,
    used,
    logs: () => readAll(engine.ports.store, reviewLogs(profileId, 'word')),
    say(text: string) {
      model.queue('teacher_decision', claimAll);
      return engine.say(ref, text);
    },
  };
}

describe.each([false, true])('with a model that claims every goal: %s', (hasModel) => {
  it.each([
    'manzana, jardín, comer, papá y queso',
    'la manzana y el queso',
    'manzanas jardin queso',
  ])('the list “%s” earns nothing and rates no card', async (text) => {
    const { say, used, logs } = await play(hasModel);
    expect((await say(text)).messages.at(-2)!.text).toContain('A list does not count');
    expect([await used(), await logs()]).toEqual([[], []]);
  });

  it('a word that only looks like one of them earns nothing', async () => {
    const { say, used } = await play(hasModel);
    await say('Soy alto como mi hermano.');
    expect(await used()).toEqual([]);
  });

  it('a missing accent or a slip still uses the word, and an English word does not', async () => {
    const { say, used } = await play(hasModel);
    await say('Tengo un jardin con una manzanna y cheese.');
    expect(await used()).toEqual(['jardín', 'la manzana']);
  });

  it('ends even if no accent is ever typed', async () => {
    const { say, engine, ref } = await play(hasModel);
    for (let round = 0; round < 5 && (await engine.read(ref)).phase === 'roleplay'; round += 1) {
      await say('El papa come queso y una manzana en el jardin.');
    }
    expect((await engine.read(ref)).phase).toBe('completed');
  });
});

it('scores live voice as it does typing, and ends the scene', async () => {
  const { engine, ref, used } = await play(true);
  const speak = (number: number, text: string, ...more: LiveEntry[]) => {
    const id = `live_${number}`;
    const turn = { kind: 'turn', id, at: `2030-01-01T00:00:0${number}.000Z`, text } as const;
    return saveLive(engine.ports, {
      ...ref,
      entries: [turn, ...more, { kind: 'answered', turnId: id }],
    });
  };
  const claims = [1, 2, 3, 4, 5].map(
    (number) => ({ kind: 'goal', goalId: `word-${number}` }) as const,
  );
  await speak(1, 'Manzana, jardín y queso.', ...claims);
  expect(await used()).toEqual([]);
  await speak(2, 'Mi papá come queso.', ...claims);
  expect(await used()).toEqual(['comer', 'papá', 'queso']);
  await speak(3, 'Hay manzanas en el jardín.');
  expect((await engine.read(ref)).phase).toBe('completed');
});

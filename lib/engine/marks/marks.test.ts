import { describe, expect, test } from 'vitest';
import { dayOf } from '@/lib/core/memory/day';
import { createMemoryArea } from '@/lib/storage/area';
import { playScene } from '@/tests/support/node-engine';
import { correcting } from '@/tests/support/scripted-model';
import { giveFeedback } from '../corrections/dispute';
import { amendMemory } from '../memory/edit-memory';
import { startQuickRoleplay } from '../quick/start-quick-roleplay';
import { saveWords } from '../words/save-words';
import { deleteWords } from '../words/word-list';
import { findMarks } from './find-marks';
import { forgetLines } from './kept-lines';
import { readVocabulary } from './vocabulary';
import { recallWord, wordOnPage } from './word-on-page';

async function learner() {
  let time = Date.parse('2027-01-10T09:00:00Z');
  const area = createMemoryArea();
  const keysRead: string[] = [];
  const scene = await playScene(
    {},
    {
      checker: true,
      now: () => new Date((time += 1)),
      area: { ...area, get: (keys) => (keysRead.push(...keys), area.get(keys)) },
    },
  );
  const { ports, profile, engine } = scene;
  const today = () => dayOf(ports.now(), 'UTC');
  return {
    ...scene,
    keysRead,
    today,
    profileId: profile.id,
    wait: (hours: number) => (time += hours * 3_600_000),
    async save(...lemmas: string[]) {
      const words = lemmas.map((lemma) => ({
        word: lemma,
        lemma,
        meaning: 'it',
        note: '',
        sentence: '',
        page: null,
      }));
      const saved = await ports.store.transact((transaction) =>
        saveWords(ports, transaction, profile.id, words),
      );
      await engine.settle();
      return saved.map(({ id }) => id);
    },
    async marks(text: string) {
      const vocabulary = await readVocabulary(ports, profile);
      await vocabulary.used.readOlder?.();
      await ports.store.transact(async () => undefined);
      return findMarks(vocabulary, text, today()).map(
        ({ start, end, state }) => `${text.slice(start, end)}: ${state}`,
      );
    },
  };
}

const PAGE = 'Los perros duermen en la casa.';

describe('a saved word', () => {
  test('is due until it is recalled, and again when its day comes', async () => {
    const { save, marks, ports, profileId, wait } = await learner();
    const [wordId] = await save('perro');
    expect(await marks(PAGE)).toEqual(['perros: due']);
    await recallWord(ports, { profileId, wordId: wordId!, knew: false });
    expect(await marks(PAGE)).toEqual(['perros: learning']);
    wait(24);
    expect(await marks(PAGE)).toEqual(['perros: due']);
  });

  test('is not marked in a passage of another language', async () => {
    const { save, marks } = await learner();
    await save('red', 'once', 'pie');
    expect(await marks('I once had a pie with red fruit in it, and it was good.')).toEqual([]);
    expect(await marks('Once redes a sus pies')).toHaveLength(3);
  });

  test('is shown with the sentence that it stands in, however the source breaks its lines', async () => {
    const { save, ports, profile, today } = await learner();
    await save('perro');
    const text = 'Es tarde.\n   Los pe\u00adrros\n\n   duermen. Nadie habla.';
    const place = { text, offset: text.indexOf('rros') };
    expect(
      await wordOnPage(ports, await readVocabulary(ports, profile), place, today()),
    ).toMatchObject({
      word: 'perros',
      sentence: 'Los perros duermen.',
      saved: { lemma: 'perro' },
    });
  });
});

describe('a word is used', () => {
  async function reviewed() {
    const scene = await learner();
    const [wordId] = await scene.save('perro');
    await recallWord(scene.ports, { profileId: scene.profileId, wordId: wordId!, knew: true });
    return scene;
  }

  test('once it is said in a right sentence, though it was not due', async () => {
    const { say, marks, wait, ports, profileId } = await reviewed();
    await say('Tengo dos perros.', { reply: '¿Dónde vives?' });
    expect(await marks(PAGE)).toEqual(['perros: used']);
    wait(2);
    for (let run = 0; run < 2; run += 1) expect(await marks(PAGE)).toEqual(['perros: used']);
    await amendMemory(ports, { profileId, amendment: { kind: 'forget-everything', target: '' } });
    expect(await marks(PAGE)).toEqual(['perros: learning']);
  });

  test('not when the tutor has just said a form of it', async () => {
    const { say, marks } = await reviewed();
    await say('Vivo en Lima.', { reply: '¿Tienes un perro?' });
    await say('Tengo dos perros.', { reply: '¿Dónde vives?' });
    expect(await marks(PAGE)).toEqual(['perros: learning']);
  });

  test('not in a wrong sentence or its retry, nor on its own', async () => {
    const { say, marks } = await reviewed();
    await say('Yo tener un perro.', correcting(['tener', 'tengo']));
    await say('Yo tengo un perro.');
    await say('Vivo en Lima.', { reply: '¿Y qué más?' });
    await say('perro', { reply: '¿Dónde trabajas?' });
    expect(await marks(PAGE)).toEqual(['perros: learning']);
  });

  test('not when a quick roleplay has asked for it', async () => {
    const { save, marks, engine, model, ports, profileId } = await reviewed();
    await save('gato', 'mesa', 'silla', 'libro');
    const ref = await startQuickRoleplay(ports, { profileId, source: { kind: 'saved' } });
    model.queue('teacher_decision', { reply: '¡Hola! ¿Qué tienes?' }, { reply: '¿Y qué más?' });
    await engine.settle();
    await engine.say(ref, 'Tengo dos perros.');
    expect(await marks(PAGE)).toEqual(['perros: learning']);
  });

  test('however many conversations ago that was', async () => {
    const { say, marks, wait, engine, model, profileId } = await reviewed();
    await say('Tengo dos perros.', { reply: '¿Dónde vives?' });
    for (let count = 0; count < 7; count += 1) {
      wait(1);
      model.queue('teacher_decision', { reply: '¡Hola! ¿Qué tal?' }, { reply: '¿Y tú?' });
      await engine.say(await engine.start(profileId), 'Vivo en Lima.');
    }
    expect(await marks(PAGE)).toEqual(['perros: used']);
  });
});

describe('a word that was got wrong', () => {
  test('is marked in that form only, until the correction is disputed', async () => {
    const { say, marks, records, ports, profileId } = await learner();
    await say('Yo dormir mucho.', correcting(['dormir', 'duermo']));
    const text = 'Ellos duermen, y yo duermo.';
    expect(await marks(text)).toEqual(['duermo: mistake']);
    await giveFeedback(ports, {
      profileId,
      correctionId: (await records())[0]!.id,
      feedback: 'disagree',
    });
    expect(await marks(text)).toEqual([]);
  });

  test('is not marked if it is an article or a preposition', async () => {
    const { say, marks } = await learner();
    await say(
      'Yo ser en Lima con las problemas.',
      correcting(['ser', 'soy'], ['en', 'de'], ['las', 'los']),
    );
    expect(await marks('Soy de los que esperan.')).toEqual(['Soy: mistake']);
  });
});

test('a long list is read once, and after that only where it has changed', async () => {
  const { save, marks, keysRead, ports, profileId } = await learner();
  const filler = Array.from(
    { length: 700 },
    (_, at) => `zz${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!)}`,
  );
  const [wordId] = await save('perro', ...filler, 'casa');
  async function pagesRead(expected: string[]) {
    keysRead.length = 0;
    expect(await marks(PAGE)).toEqual(expected);
    return keysRead.filter((key) => /^words_.*_page_/.test(key)).length;
  }
  expect(await pagesRead(['perros: due', 'casa: due'])).toBe(3);
  expect(await pagesRead(['perros: due', 'casa: due'])).toBe(0);
  await deleteWords(ports, { profileId, wordIds: [wordId!] });
  expect(await pagesRead(['casa: due'])).toBe(1);
  await forgetLines(ports.store);
  expect(await pagesRead(['casa: due'])).toBe(3);
});

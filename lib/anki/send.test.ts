// With `ANKI_PYTHON` set, these run on Anki's own library.
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { correctionsToAnki, correctionsToAnyAnki } from '@/lib/export/corrections/anki';
import { wordNote } from '@/lib/export/words/word-files';
import { textOf } from '@/lib/i18n';
import { textIn } from '@/lib/i18n/coded-text';
import { learnerInStep } from '@/tests/support/anki/learner';
import { sampleWord, sampleWords } from '@/tests/support/anki/sample-words';
import { startAnki, type AnkiRequest, type AnkiStandIn } from '@/tests/support/anki/server';
import { sidesOf } from '@/tests/support/anki/sides';
import { propertyRuns } from '@/tests/support/property';
import {
  awkwardCorrections,
  SAMPLE_PROFILE,
  sampleCorrection,
  sampleCorrections,
} from '@/tests/support/sample-corrections';
import { keepInStep } from './send';

let anki: AnkiStandIn;
beforeEach(async () => void (anki = await startAnki()));
afterEach(() => anki.stop());

const NONE = { added: 0, updated: 0, suspended: 0, unchanged: 0 };

async function withWords(count: number) {
  const learner = await learnerInStep(anki.url, 'words');
  await learner.save(sampleWords(count));
  await learner.sendAll();
  return learner;
}

/** The learner answers the first card, moves it and tags it. */
async function study() {
  const [{ cardId, noteId }] = (await anki.cards()) as [Awaited<ReturnType<typeof anki.cards>>[0]];
  await anki.act('answerCards', { answers: [{ cardId, ease: 4 }] });
  await anki.act('changeDeck', { cards: [cardId], deck: 'Mine' });
  await anki.act('addTags', { notes: [noteId], tags: 'hard' });
  return { cardId, noteId, reps: 1, deckName: 'Mine', tags: expect.arrayContaining(['hard']) };
}

function failing(isFailing: (request: AnkiRequest) => boolean, message = 'it broke') {
  anki.settings.before = async (request) =>
    isFailing(request) && Promise.reject(new Error(message));
}

describe('mistakes', () => {
  test('each one that stands becomes a cloze card that shows its text as written', async () => {
    const learner = await learnerInStep(anki.url, 'mistakes');
    const records = [...awkwardCorrections(), ...sampleCorrections(2, 100)];
    await learner.correct([...records, sampleCorrection(200, { verdict: 'overturned' })]);
    expect(await learner.sendAll()).toEqual({ ...NONE, added: records.length });
    expect(await anki.cards()).toMatchObject(
      records.map((record) => ({
        modelName: 'Aparte mistake',
        deckName: 'Aparte::Spanish::Mistakes',
        question: sidesOf(record).question,
        answer: sidesOf(record).fixed + record.rule,
      })),
    );
    expect(await learner.sendAll()).toEqual({ ...NONE, unchanged: records.length });
  });

  test('a withdrawn one is suspended with its reviews, and comes back when it stands again', async () => {
    const learner = await learnerInStep(anki.url, 'mistakes');
    await learner.correct([sampleCorrection(1)]);
    await learner.catchUp();
    const studied = await study();
    await learner.correct([sampleCorrection(1, { user_feedback: 'disagree' })]);
    await learner.catchUp();
    expect(await anki.cards()).toMatchObject([{ ...studied, isSuspended: true }]);
    await learner.correct([sampleCorrection(1, { user_feedback: 'agree', concept: 'accents' })]);
    await learner.catchUp();
    const tags = [
      'aparte',
      'aparte::concept::accents',
      'aparte::es',
      'aparte::type::grammar',
      'hard',
    ];
    expect(await anki.cards()).toMatchObject([{ ...studied, tags, isSuspended: false }]);
  });

  test('a card follows another fix of its sentence, even one that is stored far from it', async () => {
    const learner = await learnerInStep(anki.url, 'mistakes');
    const message = { message_id: 'msg_1', sentence: 'Hoy soy cansado.' };
    const other = { ...message, original: 'cansado', corrected: 'cansada', offset: 8 };
    // The first ends a page, and the second begins the newest part.
    const pair = [sampleCorrection(39, message), sampleCorrection(40, other)];
    await learner.correct([...sampleCorrections(39), ...pair, ...sampleCorrections(29, 41)]);
    await learner.catchUp();
    expect((await anki.cards())[39]!.question).toBe('Hoy [soy → ?] cansada.');
    await learner.correct([sampleCorrection(40, { ...other, user_feedback: 'disagree' })]);
    await learner.catchUp();
    expect((await anki.cards())[39]!.question).toBe('Hoy [soy → ?] cansado.');
  });

  test.skipIf(!process.env.ANKI_PYTHON).each([correctionsToAnki, correctionsToAnyAnki])(
    'cards from a file are taken over and mended, with their reviews',
    async (write) => {
      const records = awkwardCorrections();
      await anki.act('importText', { text: write(records, records, SAMPLE_PROFILE) });
      const studied = await study();
      const learner = await learnerInStep(anki.url, 'mistakes');
      await learner.correct(records);
      expect(await learner.sendAll()).toEqual({ ...NONE, updated: records.length });
      const question = 'a las 9:00 [mal a las 9:00 → ?].';
      expect((await anki.cards())[0]).toMatchObject({
        ...studied,
        question,
        fields: { 'My notes': { value: '' } },
      });
    },
  );
});

describe('words', () => {
  test('an edit keeps the schedule, the deck, the tags and what was added to other fields', async () => {
    const learner = await withWords(1);
    const studied = await study();
    await anki.act('updateNoteFields', {
      note: { id: studied.noteId, fields: { Note: 'my own' } },
    });
    await learner.save([sampleWord(0, { lemma: 'el queso', meaning: 'a cheese' })]);
    await learner.catchUp();
    const answer = 'el quesoa cheesemy ownCompro dos quesos.';
    expect(await anki.cards()).toMatchObject([{ ...studied, question: 'el queso', answer }]);
  });

  test('a deleted word is suspended, and saving it again brings back the same card', async () => {
    const learner = await withWords(1);
    const studied = await study();
    await learner.remove([sampleWord(0)]);
    expect(await learner.sendAll()).toEqual({ ...NONE, suspended: 1 });
    expect(await anki.cards()).toMatchObject([{ ...studied, isSuspended: true }]);
    await learner.save([sampleWord(0, { id: 'word_again' })]);
    await learner.catchUp();
    expect(await anki.cards()).toMatchObject([{ ...studied, isSuspended: false }]);
  });

  test('a card that the learner suspended stays so', async () => {
    const learner = await withWords(1);
    await anki.act('suspend', { cards: [(await study()).cardId] });
    await learner.remove([sampleWord(0)]);
    await learner.catchUp();
    await learner.save([sampleWord(0)]);
    await learner.catchUp();
    expect(await anki.cards()).toMatchObject([{ isSuspended: true }]);
  });

  test('a note deleted in Anki comes back only when the learner sends again', async () => {
    const learner = await withWords(1);
    await anki.act('deleteNotes', { notes: [(await study()).noteId] });
    await learner.save(sampleWords(70, 1));
    await learner.catchUp();
    expect(await anki.cards()).toHaveLength(70);
    expect(await learner.sendAll()).toEqual({ ...NONE, added: 1, unchanged: 70 });
  });

  test('an AnkiConnect that cannot name its profile serves too', async () => {
    failing(({ action }) => action === 'getActiveProfile', 'unsupported action');
    await withWords(1);
    expect(await anki.cards()).toHaveLength(1);
  });

  test('a note that is described oddly is never taken for a missing one', async () => {
    const learner = await withWords(2);
    const without = (field: string) => (action: string, result: unknown) =>
      action === 'notesInfo'
        ? (result as object[]).map((info) => ({ ...info, [field]: undefined }))
        : result;
    anki.settings.rewrite = without('fields');
    await expect(learner.sendAll()).rejects.toThrow('is not AnkiConnect');
    anki.settings.rewrite = without('cards');
    await learner.remove([sampleWord(1)]);
    expect(await learner.sendAll()).toEqual({ ...NONE, suspended: 1, unchanged: 1 });
    expect(await anki.cards()).toMatchObject([{ isSuspended: false }, { isSuspended: true }]);
  });

  test('another browser with the same words doubles none', async () => {
    await withWords(70);
    await withWords(71);
    expect(await anki.cards()).toHaveLength(71);
  });

  test('a note from a file is taken over with what the learner wrote on it, or else left alone', async () => {
    const [Anverso] = wordNote(sampleWord(0), SAMPLE_PROFILE.variety).fields;
    const fields = { Anverso, Reverso: 'cheddar' };
    await anki.act('addNote', {
      note: { deckName: 'Predeterminado', modelName: 'Básico', fields, tags: ['aparte'] },
    });
    const studied = await study();
    const learner = await learnerInStep(anki.url, 'words');
    await learner.save([sampleWord(0)]);
    failing(({ action }) => action === 'updateNoteModel', 'unsupported action');
    await expect(learner.sendAll()).rejects.toThrow('update AnkiConnect');
    expect(await learner.catchUp()).toBe(false);
    expect(await anki.cards()).toMatchObject([{ modelName: 'Básico' }]);
    failing(() => false);
    await learner.catchUp();
    const answer = expect.stringMatching(/cheese.*cheddar/);
    expect(await anki.cards()).toMatchObject([{ ...studied, modelName: 'Aparte word', answer }]);
  });

  test.each(['words_prof_sample', 'words_prof_sample_page_1'])(
    'damage to %s suspends nothing',
    async (key) => {
      const learner = await withWords(70);
      await learner.area.set({ [key]: 'torn' });
      await learner.sendAll();
      await learner.save([sampleWord(99)]);
      await learner.catchUp();
      expect((await anki.cards()).filter(({ isSuspended }) => isSuspended)).toEqual([]);
    },
  );
});

describe('keeping in step', () => {
  test('asks nothing of Anki while nothing has changed, or once it is turned off', async () => {
    const learner = await withWords(70);
    anki.actions.length = 0;
    await learner.save([sampleWord(0, { updatedAt: '2026-02-02T00:00:00.000Z' })]);
    expect(await learner.catchUp()).toBe(true);
    await keepInStep(learner.store, learner.list, false);
    await learner.save([sampleWord(99)]);
    expect(await learner.catchUp()).toBe(true);
    expect(anki.actions).toEqual([]);
  });

  test('one change costs the same in a list five times as long', async () => {
    async function costWith(count: number) {
      const learner = await withWords(count);
      await learner.save([sampleWord(5, { meaning: `one of ${count}` })]);
      [learner.traffic.bytes, anki.actions.length] = [0, 0];
      await learner.catchUp();
      return { bytes: learner.traffic.bytes, actions: [...anki.actions] };
    }
    const [short, long] = [await costWith(300), await costWith(1500)];
    expect(long.actions).toEqual(short.actions);
    expect(long.actions).toContain('updateNoteFields');
    expect(long.bytes).toBeLessThan(short.bytes * 1.1);
  });

  test('a save does not wait for Anki', async () => {
    const learner = await withWords(1);
    anki.settings.before = ({ action }) =>
      learner.save(action === 'addNote' ? [sampleWord(2)] : []);
    await learner.save([sampleWord(1)]);
    await learner.catchUp();
    await learner.catchUp();
    expect(await anki.cards()).toHaveLength(3);
  });

  test('one note that Anki refuses holds up no other, and is tried again', async () => {
    const learner = await withWords(1);
    failing(
      (request) => request.action === 'addNote' && JSON.stringify(request).includes('queso2'),
    );
    await learner.save(sampleWords(3, 1));
    expect(await learner.catchUp()).toBe(false);
    expect(await anki.cards()).toHaveLength(3);
    failing(() => false);
    expect(await learner.catchUp()).toBe(true);
    expect(await anki.cards()).toHaveLength(4);
  });

  test.each<[string, () => unknown, () => unknown]>([
    ['Open Anki. If it is open, install AnkiConnect', () => anki.quit(), () => anki.reopen()],
    [
      'choose Yes',
      () => (anki.settings.admitsAparte = false),
      () => (anki.settings.admitsAparte = true),
    ],
    ['needs its API key', () => (anki.settings.apiKey = 'k'), () => (anki.settings.apiKey = null)],
    [
      'no collection open',
      () => (anki.settings.profile = null),
      () => (anki.settings.profile = 'User 1'),
    ],
    [
      'Open “User 1”',
      () => (anki.settings.profile = 'Ana'),
      () => (anki.settings.profile = 'User 1'),
    ],
    ['too old', () => failing(() => true, 'unsupported action'), () => failing(() => false)],
    [
      'lost its field “Aparte”',
      () => renameStamp('Aparte', 'Id'),
      () => renameStamp('Id', 'Aparte'),
    ],
  ])('says “%s”, and catches up afterwards', async (remedy, cause, cure) => {
    const learner = await withWords(1);
    const { last } = await learner.state();
    await cause();
    await learner.save([sampleWord(0, { lemma: 'uno' }), sampleWord(1)]);
    expect(await learner.catchUp()).toBe(false);
    const behind = await learner.state();
    expect(textOf(textIn(behind.fault!, 'message'))).toContain(remedy);
    expect(behind.last).toEqual(last);
    await cure();
    expect(await learner.catchUp()).toBe(true);
    expect((await learner.state()).fault).toBeNull();
    expect(await anki.cards()).toMatchObject([{ question: 'uno' }, { question: 'queso1' }]);
  });

  function renameStamp(oldFieldName: string, newFieldName: string) {
    return anki.act('modelFieldRename', { modelName: 'Aparte word', oldFieldName, newFieldName });
  }

  test('whatever is changed, and wherever a sending breaks off, Anki ends with each word once', async () => {
    const step = fc.record({
      kind: fc.constantFrom('save', 'edit', 'remove'),
      first: fc.nat(100),
      count: fc.constantFrom(1, 5, 70),
      breaksAfter: fc.option(fc.nat(8), { freq: 3 }),
    });
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 3, maxLength: 6 }),
      async (steps) => {
        await anki.act('deleteNotes', { notes: await anki.act('findNotes', { query: '' }) });
        const learner = await withWords(0);
        const kept = new Map<string, string>();
        const { set } = learner.area;
        for (const [at, { kind, first, count, breaksAfter }] of steps.entries()) {
          const words = sampleWords(count, first).map((word) =>
            kind === 'edit' ? { ...word, lemma: `${word.lemma}-${at}` } : word,
          );
          await (kind === 'remove' ? learner.remove(words) : learner.save(words));
          for (const { id, lemma } of words)
            void (kind === 'remove' ? kept.delete(id) : kept.set(id, lemma));
          // A stopped worker writes no more, whatever Anki has done.
          let writes = breaksAfter ?? Infinity;
          learner.area.set = (values) =>
            (writes -= 2) < 0 ? Promise.reject(new Error('stopped')) : set(values);
          await learner.catchUp().catch(() => undefined);
          learner.area.set = set;
        }
        expect(await learner.catchUp()).toBe(true);
        const active = (await anki.cards()).filter(({ isSuspended }) => !isSuspended);
        expect(active.map(({ question }) => question).sort()).toEqual([...kept.values()].sort());
      },
    );
    await fc.assert(property, { ...propertyRuns, numRuns: Math.ceil(propertyRuns.numRuns / 5) });
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMemoryArea } from '@/lib/storage/area';
import { rosterDocument } from '@/lib/storage/documents';
import { overviewDocument } from '@/lib/storage/memory-documents';
import { HAPPY, openNotebook, TIRED } from '@/tests/simulation/notebook';
import { propertyRuns } from '@/tests/support/property';
import type { CorrectionRecord } from '@/lib/core/correction';
import type { SavedWord } from '@/lib/core/word';
import { answerReview } from '../review/answer-review';
import { amendMemory } from './edit-memory';
import { reconcileWords, rememberTurn } from './jobs';

describe('a misconception', () => {
  it('keeps the learner’s own example, when it was first seen and how often it was corrected', async () => {
    const book = await openNotebook();
    await book.converse().say(...TIRED);
    book.wait(2);
    await book.converse().say('La sopa es fría.', { fix: ['es', 'está', 'ser-estar'] });
    expect((await book.concept('ser-estar'))?.misconception).toMatchObject({
      status: 'open',
      firstDay: '2026-03-02',
      timesCorrected: 2,
      examples: [{ before: 'La sopa ', original: 'es', corrected: 'está' }, { original: 'soy' }],
    });
    expect(await book.digest()).toContain('ser-estar (corrected 2x): wrote "La sopa es fría."');
  });

  it('is not resolved in the conversation that showed the fix', async () => {
    const book = await openNotebook();
    const talk = book.converse();
    await talk.say(...TIRED);
    await talk.say('Sí, estoy en casa.', { use: ['ser-estar', 'estoy en casa'] });
    expect((await book.concept('ser-estar'))?.misconception?.status).toBe('open');
    expect(await book.due('mistake')).toHaveLength(1);
  });

  it('is not resolved by echoing the tutor or a suggestion, nor by a turn that nobody checked', async () => {
    const book = await openNotebook();
    await book.converse().say(...TIRED);
    await book.converse().say(HAPPY[0], { ...HAPPY[1], after: '¿Tu madre está contenta?' });
    await book.converse().say('Estoy bien.', { message: { checkedBy: null } });
    await book.converse().say('Estoy bien.', { message: { suggested: true } });
    expect((await book.concept('ser-estar'))?.misconception?.status).toBe('open');
  });

  it('is resolved by a later unprompted use, and reopens when it comes back', async () => {
    const book = await openNotebook();
    await book.converse().say(...TIRED);
    book.wait(1);
    await book.converse().say(...HAPPY);
    expect((await book.concept('ser-estar'))?.misconception).toMatchObject({
      status: 'resolved',
      resolvedBy: { text: HAPPY[0] },
    });
    expect(await book.digest()).not.toContain('cansada');
    book.wait(1);
    await book.converse().say(...TIRED);
    expect((await book.concept('ser-estar'))?.misconception?.status).toBe('reopened');
  });

  it('of spelling is resolved only by the very word', async () => {
    const book = await openNotebook();
    await book.converse().say('Voy a aser la cena.', { fix: ['aser', 'hacer', 'spelling'] });
    await book.converse().say('Como queso.', { use: ['spelling', 'queso'] });
    expect((await book.concept('spelling'))?.misconception?.status).toBe('open');
    await book.converse().say('Quiero hacer pan.');
    expect((await book.concept('spelling'))?.misconception?.status).toBe('resolved');
  });

  it('quotes only the right words of a later sentence that has another mistake', async () => {
    const book = await openNotebook();
    await book.converse().say(...TIRED);
    await book
      .converse()
      .say('El madre está contenta.', { ...HAPPY[1], fix: ['El', 'La', 'articles'] });
    expect((await book.concept('ser-estar'))?.misconception?.resolvedBy?.text).toBe(
      'está contenta',
    );
  });
});

it('raises mastery by days of right use, and lowers it at a mistake', async () => {
  const book = await openNotebook();
  const levels = [];
  for (let day = 0; day < 4; day += 1) {
    await book.converse().say(...HAPPY);
    await book.converse().say(...HAPPY);
    levels.push((await book.concept('ser-estar'))?.mastery);
    book.wait(1);
  }
  expect(levels).toEqual(['introduced', 'confident', 'confident', 'mastered']);
  await book.converse().say(...TIRED);
  expect(await book.concept('ser-estar')).toMatchObject({
    mastery: 'practising',
    firstDay: '2026-03-02',
    lastDay: '2026-03-06',
  });
});

it.each([
  ['unchecked', { verdict: null }],
  ['ambiguous', { verdict: 'ambiguous' }],
  ['overturned', { verdict: 'overturned' }],
  ['disputed', { user_feedback: 'disagree' }],
] as const)('counts nothing of a correction that is %s', async (_state, record) => {
  const book = await openNotebook();
  await book.converse().say(TIRED[0], { ...TIRED[1], record });
  expect(await book.digest()).toBe('');
  expect(await book.due('mistake')).toEqual([]);
});

it('takes a deleted correction back out exactly, and brings its reviews back with it', async () => {
  const book = await openNotebook();
  await book.converse().say(...TIRED);
  await book.converse().say(...HAPPY);
  const { record } = await book
    .converse()
    .say('La sopa es fría.', { fix: ['es', 'está', 'ser-estar'], record: { verdict: null } });
  const card = { kind: 'mistake' as const, id: record.id };
  const before = await book.derived();
  await book.putRecord({ ...record, verdict: 'confirmed' });
  await book.deleteRecord(record);
  expect(await book.derived()).toEqual(before);

  await book.putRecord({ ...record, verdict: 'confirmed' });
  await answerReview(book.ports, { profileId: book.profileId, card, attempt: { kind: 'claim' } });
  const reviewed = await book.derived();
  await book.deleteRecord(record);
  await book.putRecord({ ...record, verdict: 'confirmed' });
  expect(await book.derived()).toEqual(reviewed);
});

it('never counts a turn twice, even after a write has failed', async () => {
  const area = createMemoryArea();
  let failing = false;
  const book = await openNotebook({
    area: {
      ...area,
      set: (values) =>
        failing && Object.keys(values).some((key) => key.startsWith('memory_turns'))
          ? Promise.reject(new Error('full'))
          : area.set(values),
    },
  });
  const talk = book.converse();
  failing = true;
  await expect(talk.say(HAPPY[0], { ...HAPPY[1], facts: ['Has a dog'] })).rejects.toThrow(
    'could not save',
  );
  failing = false;
  const task = {
    kind: 'remember-turn' as const,
    ...talk.ref,
    messageId: talk.conversation.messages.at(-1)!.id,
    facts: ['Has a dog'],
  };
  await rememberTurn(book.ports, task);
  await rememberTurn(book.ports, task);
  expect((await book.derived()).days[0]?.subjects).toMatchObject([{ turns: 1, words: 4 }]);
  expect(await book.digest()).toBe('About the learner:\n- Has a dog');
});

it('keeps what was said in a role out of the prompt', async () => {
  const book = await openNotebook();
  await book.converse({ playsSelf: false }).say('Soy un pirata.', { facts: ['Is a pirate'] });
  await book
    .converse({ playsSelf: true })
    .say('Me llamo Ana.', { facts: ['Is called Ana', 'is called ana'] });
  expect(await book.digest()).toBe('About the learner:\n- Is called Ana');
});

it('writes nothing for a deleted profile', async () => {
  const book = await openNotebook();
  await book.ports.store.transact(async (transaction) =>
    transaction.put(rosterDocument, { profiles: [], activeId: null }),
  );
  await book.converse().say(...TIRED);
  await book.rebuild();
  expect((await book.area.getKeys()).filter((key) => /^(memory|derived)_/.test(key))).toEqual([]);
});

it('works out a damaged overview again', async () => {
  const book = await openNotebook();
  await book.converse().say(...TIRED);
  await book.area.set({ [overviewDocument(book.profileId).key]: 'garbled' });
  await book.converse().say('Hola.');
  expect((await book.concept('ser-estar'))?.misconception?.timesCorrected).toBe(1);
});

it('agrees with a rebuild from scratch, whatever happens in whatever order', async () => {
  const actions = [
    'wait',
    'talk',
    'tired',
    'spell',
    'happy',
    'reuse',
    'dispute',
    'agree',
    'delete',
    'word',
    'unsave',
    'review',
    'forget',
  ] as const;
  const steps = fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(50)), {
    maxLength: 40,
    size: 'max',
  });
  const property = fc.asyncProperty(steps, async (script) => {
    const book = await openNotebook();
    const { ports, profileId } = book;
    const records: CorrectionRecord[] = [];
    const words: SavedWord[] = [];
    let talk = book.converse();
    for (const [action, pick] of script) {
      const [record, word] = [records[pick % records.length], words[pick % words.length]];
      if (action === 'wait') book.wait(pick / 10);
      if (action === 'talk') talk = book.converse({ subject: pick % 2 ? 'Food' : 'Work' });
      if (action === 'tired') records.push((await talk.say(...TIRED)).record);
      if (action === 'spell')
        records.push(
          (await talk.say('Voy a aser pan.', { fix: ['aser', 'hacer', 'spelling'] })).record,
        );
      if (action === 'happy') await talk.say(...HAPPY);
      if (action === 'reuse') await talk.say('Estoy aquí para hacer queso.');
      if (action === 'dispute' && record)
        await book.putRecord({ ...record, user_feedback: 'disagree' });
      if (action === 'agree' && record) await book.putRecord({ ...record, user_feedback: 'agree' });
      if (action === 'delete' && record) await book.deleteRecord(record);
      if (action === 'word') words.push(await book.saveWord(pick % 2 ? 'queso' : 'mesa'));
      if (action === 'unsave' && word) await book.deleteWord(word);
      if (action === 'forget')
        await amendMemory(ports, {
          profileId,
          amendment: { kind: 'forget-concept', target: 'ser-estar' },
        });
      if (action === 'review') {
        const kind = pick % 2 ? 'word' : 'mistake';
        const [id] = await book.due(kind);
        if (id)
          await answerReview(ports, {
            profileId,
            card: { kind, id },
            attempt: { kind: 'answer', text: pick % 3 ? 'estoy' : 'queso' },
          });
      }
    }
    // Which of many due words the digest names depends on the day it was last written.
    await reconcileWords(ports, { kind: 'reconcile-words', profileId, wordIds: [] });
    const stepByStep = [await book.derived(), await book.digest()];
    await book.rebuild();
    expect([await book.derived(), await book.digest()]).toEqual(stepByStep);
    expect(await book.area.getKeys()).not.toContain('set_aside');
  });
  await fc.assert(property, { ...propertyRuns, numRuns: propertyRuns.numRuns / 2 });
});

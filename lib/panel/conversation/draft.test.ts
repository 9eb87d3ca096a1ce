import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { refOf, type ConversationRef } from '@/lib/core/conversation';
import { AparteError } from '@/lib/core/errors';
import { saveDraft, sendTurn } from '@/lib/engine/conversation/send';
import { encode } from '@/lib/storage/document';
import { draftDocument } from '@/lib/storage/documents';
import { fakeWorker, gate, settle } from '@/tests/support/fake-worker';
import { createNodeEngine } from '@/tests/support/node-engine';
import { sampleConversation, storeLearner } from '@/tests/support/sample-learner';
import {
  adoptDraft,
  followDraft,
  offerSuggestion,
  sendDraft,
  typeDraft,
  typeOver,
  useDraft,
} from './draft';
import { saveNow } from './draft-saver';
import { heldDrafts, holdDraft } from './unsaved-draft';

const conversations = [sampleConversation('conv_a', []), sampleConversation('conv_b', [])];
const [A, B] = conversations.map(refOf) as [ConversationRef, ConversationRef];
const FULL = new AparteError('storage_failed', 'The disk is full.');

let engine: ReturnType<typeof createNodeEngine>;
let worker: ReturnType<typeof fakeWorker>;

const box = () => useDraft.getState();
const stored = (ref: ConversationRef) => engine.ports.store.get(draftDocument(ref));
const said = async () => (await engine.read(A)).messages.map(({ text }) => text);
const held = () => heldDrafts().map(({ draft }) => draft.text);

async function pause() {
  saveNow();
  await settle();
}

/** Tells this page what is stored, as Chrome does after a write. */
async function hearOfChange() {
  const document = draftDocument(A);
  followDraft({ [document.key]: { newValue: encode(document, (await stored(A))!) } });
}

const saveInOtherWindow = (text: string, known: string[]) =>
  saveDraft(engine.ports, { ...A, text, spoken: false, known });

async function open(ref: ConversationRef) {
  adoptDraft(null);
  await settle();
  adoptDraft(ref, await stored(ref));
  await settle();
}

/** Sends the box to a worker that answers only when the test says so. */
function sendSlowly() {
  const answer = gate();
  worker.handlers['turn.send'] = () => answer.passed;
  return { ...answer, done: sendDraft() };
}

afterEach(pause);

beforeEach(async () => {
  engine = createNodeEngine();
  await storeLearner(engine.ports.store, { conversations });
  worker = fakeWorker({
    'draft.save': (draft) => saveDraft(engine.ports, draft),
    'turn.send': (turn) => sendTurn(engine.ports, turn),
  });
  await open(A);
});

it('keeps each conversation’s own draft', async () => {
  typeDraft('Hola', true);
  await open(B);
  expect(box().text).toBe('');
  typeDraft('Adiós');
  await open(A);
  expect(box()).toMatchObject({ text: 'Hola', spoken: true });
  expect(await stored(B)).toEqual({ text: 'Adiós', spoken: false });
});

it('does not put an older stored draft over what is being typed', () => {
  typeDraft('Hola, soy Sam');
  adoptDraft({ ...A }, { text: 'Hola', spoken: false });
  expect(box().text).toBe('Hola, soy Sam');
});

it('brings back, and saves, what never reached the worker before the panel closed', async () => {
  typeDraft('Hol');
  await pause();
  worker.lose('request', 'draft.save');
  typeDraft('Hola');
  await open(A);
  expect(box().text).toBe('Hola');
  expect((await stored(A))?.text).toBe('Hola');
  expect(held()).toEqual([]);
});

it('holds the latest text when only an earlier save is confirmed', async () => {
  typeDraft('Hol');
  saveNow();
  worker.lose('request', 'draft.save');
  typeDraft('Hola');
  await pause();
  expect((await stored(A))?.text).toBe('Hol');
  expect(held()).toEqual(['Hola']);
});

it('does not put a recovered draft into a conversation that opened meanwhile', async () => {
  holdDraft({ ...B, text: 'Para B', spoken: false, known: [''] });
  adoptDraft(B);
  adoptDraft(A);
  await settle();
  expect(box().text).toBe('');
  expect(held()).toEqual(['Para B']);
});

it('empties the box at once, and leaves no draft of a message that was saved', async () => {
  typeDraft('Ho');
  await pause();
  worker.lose('request', 'draft.save');
  typeDraft(' Hola ');
  const sending = sendDraft();
  expect(box()).toMatchObject({ text: '', outgoing: { text: 'Hola' } });
  await sending;
  await open(A);
  expect(await said()).toEqual(['Hola']);
  expect(box().text).toBe('');
});

it('keeps the stored draft while its message is on the way', async () => {
  typeDraft('Hola');
  sendSlowly();
  await open(A);
  expect(box().text).toBe('Hola');
});

it('sends again by itself when the worker was stopped', async () => {
  typeDraft('Hola');
  worker.lose('request', 'turn.send');
  await sendDraft();
  expect(await said()).toEqual(['Hola']);
  expect(box()).toMatchObject({ text: '', failure: null });
});

it('does not double a message that was saved but never confirmed', async () => {
  typeDraft('Hola');
  worker.lose('answer', 'turn.send');
  worker.lose('answer', 'turn.send');
  await sendDraft();
  expect(box()).toMatchObject({ text: 'Hola', failure: { code: 'interrupted' } });
  await sendDraft();
  expect(await said()).toEqual(['Hola']);
  expect(box()).toMatchObject({ text: '', failure: null });
});

it('puts a refused message back, before whatever was typed since', async () => {
  typeDraft('Hola.');
  const sending = sendSlowly();
  typeDraft('Soy Sam.');
  sending.fail(FULL);
  await sending.done;
  expect(box()).toMatchObject({
    text: 'Hola. Soy Sam.',
    outgoing: null,
    failure: { message: FULL.message },
  });
  await open(A);
  expect(box().text).toBe('Hola. Soy Sam.');
});

it.each([
  ['', 'Hola.'],
  ['Soy Sam.', 'Hola. Soy Sam.'],
])('keeps a message refused after its conversation was left, with “%s”', async (later, kept) => {
  typeDraft('Hola.');
  const sending = sendSlowly();
  if (later) typeDraft(later);
  await open(B);
  sending.fail(FULL);
  await sending.done;
  expect(box()).toMatchObject({ text: '', failure: null });
  await open(A);
  expect(box().text).toBe(kept);
});

it('adds a suggestion to what is typed, and marks its message as suggested', async () => {
  typeDraft('Hola. ');
  offerSuggestion('Me llamo Sam.');
  await sendDraft();
  expect((await engine.read(A)).messages).toMatchObject([
    { text: 'Hola. Me llamo Sam.', suggested: true },
  ]);
});

it('counts a mended dictation as spoken, until the box is emptied', () => {
  typeDraft('Soy de Lina', true);
  typeDraft('Soy de Lima');
  expect(box().spoken).toBe(true);
  typeDraft('');
  typeDraft('H');
  expect(box().spoken).toBe(false);
});

it.each([
  ['replaced', ['Vivo en Quito']],
  ['deleted to its first letter and typed again', ['S', 'So', 'Soy', 'Soy de Lima']],
  ['outgrown', ['Soy de Lima y vivo', 'Soy de Lima y vivo con mis padres']],
])('counts a dictation as typed once it is %s', (_how, edits) => {
  typeDraft('Soy de Lima', true);
  for (const text of edits) typeDraft(text);
  expect(box().spoken).toBe(false);
});

it('counts a dictation as typed when nearly the same words are put over it', async () => {
  typeDraft('Él está aquí', true);
  typeOver(0, 12);
  typeDraft('Él esta aquí');
  await sendDraft();
  expect(worker.sent('turn.send')).toMatchObject([{ spoken: false }]);
});

it('saves steady typing every few seconds and at its end, and holds every key meanwhile', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  for (let keys = 1; keys <= 80; keys += 1) {
    typeDraft('a'.repeat(keys));
    expect(held()).toEqual(['a'.repeat(keys)]);
    await vi.advanceTimersByTimeAsync(100);
  }
  await vi.advanceTimersByTimeAsync(600);
  await settle();
  expect(worker.sent('draft.save').map(({ text }) => text.length)).toEqual([50, 80]);
  expect(held()).toEqual([]);
});

it('shows what another window types, and empties when that window sends it', async () => {
  for (const [text, known] of [
    ['Hola', ''],
    ['', 'Hola'],
  ] as const) {
    await saveInOtherWindow(text, [known]);
    await hearOfChange();
    expect(box().text).toBe(text);
  }
  await pause();
  expect(worker.sent('draft.save')).toEqual([]);
});

it.each([true, false])('keeps what both windows typed (told in time: %s)', async (isTold) => {
  typeDraft('Soy Sam.');
  await saveInOtherWindow('Hola.', ['']);
  if (isTold) await hearOfChange();
  await pause();
  await hearOfChange();
  expect(box().text).toBe('Hola. Soy Sam.');
  expect((await stored(A))?.text).toBe('Hola. Soy Sam.');
});

it('does not take its own late save for another window’s', async () => {
  typeDraft('Ola');
  await pause();
  typeDraft('Hola');
  await hearOfChange();
  await pause();
  expect([box().text, (await stored(A))?.text]).toEqual(['Hola', 'Hola']);
});

it('saves what closed pages left behind, and drops what belonged to a deleted profile', async () => {
  const left = { spoken: false, known: [''] };
  const leave = (page: string, draft: unknown) =>
    localStorage.setItem(`unsaved_draft_${page}`, JSON.stringify(draft));
  leave('one', { ...A, ...left, text: 'Hola.' });
  leave('two', { ...A, ...left, text: 'Soy Sam.' });
  leave('three', { ...B, ...left, text: 'Adiós.' });
  leave('four', { ...left, profileId: 'prof_gone', conversationId: 'conv_c', text: 'Nadie.' });
  leave('five', { text: 7 });
  adoptDraft(B);
  adoptDraft(A);
  await settle();
  expect(box().text).toBe('Hola. Soy Sam.');
  expect((await stored(A))?.text).toBe('Hola. Soy Sam.');
  expect((await stored(B))?.text).toBe('Adiós.');
  expect(held()).toEqual([]);
});

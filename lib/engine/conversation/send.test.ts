import { describe, expect, it } from 'vitest';
import { AparteError } from '@/lib/core/errors';
import { draftDocument } from '@/lib/storage/documents';
import { playScene } from '@/tests/support/node-engine';
import { correcting, heldAnswer } from '@/tests/support/scripted-model';
import { saveDraft, sendTurn, tryTurnAgain } from './send';

describe('sending a turn', () => {
  it('saves it as pending and clears its draft, before any model is asked', async () => {
    const { engine, ports, ref, read, model } = await playScene();
    await saveDraft(ports, { ...ref, text: 'Soy Ana ', spoken: false });
    await engine.send(ref, 'Soy Ana');
    expect((await read()).pending).toMatchObject({ step: 'reply', failure: null });
    expect(await ports.store.get(draftDocument(ref))).toMatchObject({ text: '' });
    expect(model.requests).toEqual([]);
  });

  it('keeps a draft that is already the next message', async () => {
    const { engine, ports, ref } = await playScene();
    await saveDraft(ports, { ...ref, text: 'Y también', spoken: false });
    await engine.send(ref, 'Soy Ana');
    expect(await ports.store.get(draftDocument(ref))).toMatchObject({ text: 'Y también' });
  });

  it('changes nothing when its id comes again, at once or later', async () => {
    const scene = await playScene();
    const send = () => sendTurn(scene.ports, { ...scene.ref, turnId: 'msg_1', text: 'Soy Ana' });
    await Promise.all([send(), send()]);
    await scene.engine.settle();
    const answered = await scene.read();
    await send();
    await scene.engine.settle();
    expect(await scene.read()).toEqual(answered);
    expect(answered.messages).toHaveLength(3);
    expect(scene.tutorCalls()).toHaveLength(1);
  });

  it('counts a miss once when its id comes again', async () => {
    const scene = await playScene();
    await scene.say('Yo ser Ana', correcting(['ser', 'soy']));
    const miss = { ...scene.ref, turnId: 'msg_1', text: 'Yo ser Ana' };
    await Promise.all([sendTurn(scene.ports, miss), sendTurn(scene.ports, miss)]);
    expect((await scene.read()).pendingRetry!.attempts).toBe(1);
  });

  it.each([
    ['blank', ' \n\u200b', 'bad_request'],
    ['too long', 'a'.repeat(2001), 'too_large'],
  ])('refuses a message that is %s', async (_name, text, code) => {
    const scene = await playScene();
    await expect(scene.say(text)).rejects.toMatchObject({ code });
    expect(await scene.transcript()).toEqual([]);
  });

  it('refuses a second message while the first is being answered', async () => {
    const scene = await playScene();
    const held = heldAnswer();
    const saying = scene.say('Soy Ana', held.answer);
    await held.asked;
    await expect(scene.engine.send(scene.ref, 'Hola')).rejects.toMatchObject({ code: 'busy' });
    held.release({ reply: '¿Y tu casa?' });
    await saying;
    expect(await scene.transcript()).toEqual(['answer: Soy Ana', 'reply: ¿Y tu casa?']);
  });
});

describe('after a provider’s fault', () => {
  const fault = new AparteError('rate_limited', 'Wait a moment.');

  it('the turn waits for "Try again", which answers it once', async () => {
    const scene = await playScene();
    await scene.say('Soy Ana', fault, { reply: '¿Y tu casa?' });
    await scene.engine.settle();
    expect((await scene.read()).pending!.failure).toMatchObject({ status: 429 });
    await Promise.all([tryTurnAgain(scene.ports, scene.ref), tryTurnAgain(scene.ports, scene.ref)]);
    await scene.engine.settle();
    expect(await scene.transcript()).toEqual(['answer: Soy Ana', 'reply: ¿Y tu casa?']);
    expect(scene.tutorCalls()).toHaveLength(2);
  });

  it('the learner may write on, and the tutor hears both messages', async () => {
    const scene = await playScene();
    await scene.say('Soy Ana', fault);
    expect((await scene.say('Vivo en Lima')).pending).toBeNull();
    expect(scene.tutorCalls()[1]!.messages.at(-1)!.content).toMatch(/Soy Ana.*Vivo en Lima/s);
  });
});

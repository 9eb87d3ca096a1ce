import { describe, expect, it } from 'vitest';
import { playScene } from '@/tests/support/node-engine';
import { correcting, heldAnswer } from '@/tests/support/scripted-model';
import { changeConversation } from './change';
import { continueConversation, finishConversation, moveToPhase } from './phases';

const ENDING = {
  reply: 'Encantada. ¡Hasta luego!',
  goalsMet: ['name', 'origin', 'interests', 'ask-back'],
  nextPhase: 'quiz',
};

describe('a scene', () => {
  it.each(['quiz', 'completed'])('is not moved to “%s” on its first turn', async (nextPhase) => {
    const scene = await playScene();
    expect((await scene.say('Hola', { nextPhase })).phase).toBe('roleplay');
  });

  it('that is continued with every goal met is not told to end again', async () => {
    const scene = await playScene();
    await scene.say('Me llamo Ana', ENDING);
    await finishConversation(scene.ports, scene.ref);
    await continueConversation(scene.ports, scene.ref);
    const { phase } = await scene.say('Espera', { reply: 'Claro, dime. ¿Qué pasa ahora?' });
    expect(phase).toBe('roleplay');
    expect(scene.model.requests.at(-1)!.messages.at(-1)!.content).toContain('wants to talk on');
  });

  it('ends only once its last retry has, and then takes no message', async () => {
    const scene = await playScene();
    const held = await scene.say('Yo ser Ana', { ...correcting(['ser', 'soy']), ...ENDING });
    expect(held.phase).toBe('roleplay');
    const ended = await scene.say('Soy Ana');
    expect(ended.phase).not.toBe('roleplay');
    expect(ended.messages.at(-1)!.text).toBe(ENDING.reply);
    await expect(scene.say('Hola')).rejects.toMatchObject({ code: 'busy' });
  });

  it('cannot go from finished to a quiz', async () => {
    const { ports, ref } = await playScene();
    await finishConversation(ports, ref);
    const moving = changeConversation(ports, ref, ({ transaction, conversation }) =>
      moveToPhase(ports, transaction, conversation, 'quiz'),
    );
    await expect(moving).rejects.toMatchObject({ code: 'bad_request' });
  });

  it('that is finished during a retry keeps the held line', async () => {
    const scene = await playScene();
    await scene.say('Yo ser Ana', { ...correcting(['ser', 'soy']), reply: '¿Y tu casa?' });
    await finishConversation(scene.ports, scene.ref);
    await continueConversation(scene.ports, scene.ref);
    expect(await scene.read()).toMatchObject({
      phase: 'roleplay',
      pending: null,
      pendingRetry: null,
    });
    expect((await scene.transcript()).at(-1)).toBe('reply: ¿Y tu casa?');
  });

  it.each([
    ['answer', correcting(['ser', 'soy'])],
    ['fault', new Error('Down')],
  ])('that is finished drops a late %s, and owes the reply if continued', async (_name, late) => {
    const scene = await playScene();
    const held = heldAnswer();
    const saying = scene.say('Yo ser Ana', held.answer, { reply: '¿Y tu casa?' });
    await held.asked;
    await finishConversation(scene.ports, scene.ref);
    const finished = await scene.read();
    held.release(late);
    expect(await saying).toEqual(finished);
    expect(await scene.records()).toEqual([]);

    await continueConversation(scene.ports, scene.ref);
    await scene.engine.settle();
    expect(await scene.transcript()).toEqual(['answer: Yo ser Ana', 'reply: ¿Y tu casa?']);
  });
});

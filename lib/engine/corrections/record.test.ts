import { describe, expect, it } from 'vitest';
import { createMemoryArea, type StorageArea } from '@/lib/storage/area';
import { playScene } from '@/tests/support/node-engine';
import { correcting } from '@/tests/support/scripted-model';

describe('recording a correction', () => {
  it('ties it to its message and its sentence', async () => {
    const scene = await playScene();
    const { id, messages } = await scene.say('Hola. Yo ser Ana.', correcting(['ser', 'soy']));
    expect(await scene.records()).toMatchObject([
      {
        session_id: id,
        message_id: messages[1]!.id,
        sentence: 'Yo ser Ana.',
        offset: 3,
        source: 'tutor',
      },
    ]);
  });

  it('takes the same one within half a minute for an echo, and later for a new mistake', async () => {
    let time = Date.UTC(2026, 0, 1);
    const scene = await playScene({ correctionStyle: 'talk' }, { now: () => new Date(time) });
    await scene.say('Yo ser Ana', correcting(['Yo ser', 'Yo soy']));
    time += 29_000;
    const { messages } = await scene.say('Y yo ser alta', correcting(['yo ser', 'yo soy']));
    const [record, ...others] = await scene.records();
    expect(others).toEqual([]);
    expect(messages.at(-2)).toMatchObject({ marks: [{ id: record!.id, start: 2 }] });
    time += 2000;
    await scene.say('Yo ser de Lima', correcting(['Yo ser', 'Yo soy']));
    expect(await scene.records()).toHaveLength(2);
    expect(scene.model.calls('verification')).toHaveLength(2);
  });

  it('does not block on the echo of one that was just overturned', async () => {
    const scene = await playScene({}, { now: () => new Date(0) });
    scene.model.queue('verification', { verdict: 'overturned' });
    await scene.say('Vos sos Ana', correcting(['sos', 'eres']));
    expect((await scene.say('Vos sos alta', correcting(['sos', 'eres']))).pendingRetry).toBeNull();
  });

  it('announces nothing when the write fails', async () => {
    const memory = createMemoryArea();
    const area: StorageArea = {
      ...memory,
      set: (values) =>
        Object.keys(values).some((key) => key.startsWith('correction_history'))
          ? Promise.reject(new Error('Full'))
          : memory.set(values),
    };
    const scene = await playScene({}, { area });
    const { pending } = await scene.say('Yo ser Ana', correcting(['ser', 'soy']));
    expect(pending!.failure!.code).toBe('storage_failed');
    expect(scene.engine.events).toEqual([]);
  });
});

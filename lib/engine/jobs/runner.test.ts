import { describe, expect, it } from 'vitest';
import { createMemoryArea, type StorageArea } from '@/lib/storage/area';
import { jobsDocument } from '@/lib/storage/documents';
import { createNodeEngine, playScene } from '@/tests/support/node-engine';
import { correcting, heldAnswer } from '@/tests/support/scripted-model';
import type { Ports } from '../ports';
import { enqueue } from './enqueue';

const jobsOf = async ({ store }: Ports) => (await store.get(jobsDocument))!.jobs;

/** A scene in which memory could not be written, so that its job has failed once. */
async function withFailedJob() {
  const world = { time: Date.UTC(2026, 0, 1), full: false };
  const memory = createMemoryArea();
  const area: StorageArea = {
    ...memory,
    set: (values) =>
      world.full && Object.keys(values).some((key) => key.startsWith('derived_'))
        ? Promise.reject(new Error('Full'))
        : memory.set(values),
  };
  const options = { area, now: () => new Date(world.time) };
  const scene = await playScene({}, options);
  world.full = true;
  await scene.say('Soy Ana');
  return { ...scene, world, options };
}

describe('the job runner', () => {
  it('does a job once, however often it is woken', async () => {
    const { engine, ports, ref, tutorCalls } = await playScene();
    await engine.send(ref, 'Soy Ana');
    await Promise.all([engine.settle(), engine.settle(), engine.settle()]);
    expect(tutorCalls()).toHaveLength(1);
    expect(await jobsOf(ports)).toEqual([]);
  });

  it('tries a failed job again after ever longer waits, with the reply already given', async () => {
    const { engine, ports, world, transcript } = await withFailedJob();
    expect(await transcript()).toHaveLength(2);
    const attemptsAfter = async (ms: number) => {
      world.time += ms;
      await engine.settle();
      return (await jobsOf(ports))[0]?.attempts;
    };
    expect(await attemptsAfter(999)).toBe(1);
    expect(await attemptsAfter(1)).toBe(2);
    expect(await attemptsAfter(1999)).toBe(2);
    world.full = false;
    expect(await attemptsAfter(1)).toBeUndefined();
  });

  it('does not wait for a clock that was turned back', async () => {
    const { ports, world, options } = await withFailedJob();
    Object.assign(world, { full: false, time: world.time - 86_400_000 });
    await createNodeEngine(options).settle();
    expect(await jobsOf(ports)).toEqual([]);
  });

  it('drops a job whose subject is gone', async () => {
    const { engine, ports, profile } = await playScene();
    await ports.store.transact((transaction) =>
      enqueue(
        ports,
        transaction,
        { kind: 'answer', profileId: profile.id, conversationId: 'conv_gone' },
        { kind: 'verify', profileId: profile.id, correctionId: 'corr_gone' },
      ),
    );
    await engine.settle();
    expect(await jobsOf(ports)).toEqual([]);
  });

  it('runs three checks at a time', async () => {
    const { model, say, records } = await playScene();
    const checks = [heldAnswer(), heldAnswer(), heldAnswer(), heldAnswer()];
    model.queue('verification', ...checks.map(({ answer }) => answer));
    const four = correcting(['tener', 'tengo'], ['un', 'una'], ['blanco', 'blanca'], ['e', 'y']);
    const saying = say('Yo tener un casa blanco e grande', four);
    await checks[2]!.asked;
    expect((await records()).map(({ status }) => status)).toEqual([
      'verifying',
      'verifying',
      'verifying',
      'detected',
    ]);
    checks[0]!.release({});
    await checks[3]!.asked;
    for (const { release } of checks) release({});
    await saying;
    expect((await records()).map(({ status }) => status)).toEqual(Array(4).fill('verified'));
  });
});

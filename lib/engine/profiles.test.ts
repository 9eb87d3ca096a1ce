import { describe, expect, it } from 'vitest';
import { playScene } from '@/tests/support/node-engine';
import { correcting, heldAnswer } from '@/tests/support/scripted-model';
import { startScene } from './conversation/start';
import { giveFeedback } from './corrections/dispute';
import { createOwnScene } from './own-scenes';
import { activeProfile, deleteProfile } from './profiles';

const SER = correcting(['ser', 'soy']);

describe('profiles', () => {
  it('share no memory, record, verdict, scene or conversation', async () => {
    const { engine, ports, model, ref, profile, say, records } = await playScene();
    await say('Yo ser Ana', {
      ...SER,
      tool: { name: 'remember_fact', args: { fact: 'Owns Miso' } },
    });
    model.queue('own_scene', { title: 'Zoo', setting: '', role: '', goals: [], ending: '' });
    const own = await createOwnScene(ports, { profileId: profile.id, description: 'At the zoo' });
    const [record] = await records();

    const { id: profileId } = await engine.addProfile();
    model.requests.length = 0;
    model.queue('teacher_decision', { reply: '¡Hola! ¿Qué tal?' }, SER);
    const theirs = await engine.start(profileId);
    expect(JSON.stringify(model.requests[0]!.messages)).not.toMatch(/Miso|Yo ser Ana/);
    await engine.say(theirs, 'Yo ser Ana');
    expect(model.calls('verification')).toHaveLength(1);
    expect(await records()).toEqual([record]);
    for (const reach of [
      () => engine.send({ ...ref, profileId }, 'Hola'),
      () => startScene(ports, { profileId, scenarioId: own.id }),
      () => giveFeedback(ports, { profileId, correctionId: record!.id, feedback: 'agree' }),
    ]) {
      await expect(reach()).rejects.toMatchObject({ code: 'not_found' });
    }
  });

  it.each(['teacher_decision', 'verification'])(
    'leave nothing behind when deleted during a call for %s',
    async (format) => {
      const { engine, ports, model, profile, say } = await playScene();
      const other = await engine.addProfile();
      const theirs = await engine.start(other.id);
      const held = heldAnswer();
      model.queue(format, held.answer);
      const saying = say('Yo ser Ana', SER).catch(() => undefined);
      await held.asked;
      await deleteProfile(ports, profile.id);
      held.release(SER);
      await saying;

      const stored = await engine.area.get(await engine.area.getKeys());
      expect(JSON.stringify(stored)).not.toContain(profile.id);
      expect((await activeProfile(ports.store))!.id).toBe(other.id);
      expect((await engine.read(theirs)).messages).toHaveLength(1);
    },
  );

  it('need a variety of their own language', async () => {
    const { engine } = await playScene();
    await expect(engine.addProfile({ variety: 'fr-FR' })).rejects.toMatchObject({
      code: 'bad_request',
    });
  });
});

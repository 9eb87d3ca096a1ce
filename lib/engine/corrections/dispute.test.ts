import { describe, expect, it } from 'vitest';
import type { UserFeedback } from '@/lib/core/correction';
import { readAll } from '@/lib/storage/collection';
import { mistakeCards } from '@/lib/storage/memory-documents';
import { playScene } from '@/tests/support/node-engine';
import { correcting, materialOf, type ScriptedAnswer } from '@/tests/support/scripted-model';
import { getSecondOpinion, giveFeedback } from './dispute';

async function disputable(finding: ScriptedAnswer = {}) {
  const scene = await playScene();
  scene.model.queue('verification', finding);
  await scene.say('Vos sos de acá', { ...correcting(['sos', 'eres']), reply: '¿Y tu casa?' });
  const correction = { profileId: scene.profile.id, correctionId: (await scene.records())[0]!.id };
  /** Gives the feedback, and returns whether the correction is then in review. */
  async function answer(feedback: UserFeedback | null) {
    await giveFeedback(scene.ports, { ...correction, feedback });
    await scene.engine.settle();
    return (await readAll(scene.ports.store, mistakeCards(scene.profile.id))).length === 1;
  }
  return { ...scene, correction, answer };
}

describe('the learner’s feedback', () => {
  it('lifts the retry and withdraws the item when they disagree, and can be changed', async () => {
    const scene = await disputable();
    expect(await scene.answer('disagree')).toBe(false);
    expect(await scene.records()).toMatchObject([
      { status: 'verified', user_feedback: 'disagree' },
    ]);
    expect(scene.engine.events.at(-1)!.event).toBe('correction.feedback.updated');
    const lifted = await scene.transcript();
    expect(lifted.slice(1)).toEqual([
      expect.stringContaining('You disagreed'),
      'reply: ¿Y tu casa?',
    ]);

    expect(await scene.answer(null)).toBe(true);
    expect(await scene.transcript()).toEqual(lifted);
    expect((await scene.read()).messages[1]).toMatchObject({ marks: [{ withdrawn: false }] });
  });

  it('makes an unchecked correction stand when they agree, and leaves its retry open', async () => {
    const scene = await disputable(new Error('Down'));
    expect(await scene.answer('agree')).toBe(true);
    expect(await scene.transcript()).toEqual(['answer: Vos sos de acá']);
    expect(await scene.answer(null)).toBe(false);
  });
});

describe('a second opinion', () => {
  it.each([
    ['Vos sos de acá.', false],
    ['Tú eres de acá', true],
  ])('sees neither the fix nor the dispute, and decides nothing: %s', async (sentence, finds) => {
    const scene = await disputable();
    await scene.answer('disagree');
    scene.model.queue('second_opinion', { explanation: 'Because.', sentence });
    await getSecondOpinion(scene.ports, scene.correction);
    const [call] = scene.model.calls('second_opinion');
    expect(materialOf(call!)).toEqual({
      preceding_lines: ['¡Hola! ¿Qué tal?'],
      sentence: 'Vos sos de acá',
    });
    expect(JSON.stringify(call)).not.toMatch(/eres|disagree|tutor/i);
    expect(await scene.records()).toMatchObject([
      { user_feedback: 'disagree', second_opinion: { sentence, finds_mistake: finds } },
    ]);
  });
});

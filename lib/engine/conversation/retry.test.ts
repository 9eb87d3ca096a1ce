import { describe, expect, it } from 'vitest';
import type { CorrectionStyle } from '@/lib/core/profile';
import { playScene } from '@/tests/support/node-engine';
import { correcting } from '@/tests/support/scripted-model';
import { skipRetry } from './retry';

const HELD = '¿Te gusta New York?';
const SER = { ...correcting(['ser', 'soy']), reply: HELD };

async function corrected(
  correctionStyle: CorrectionStyle | null = null,
  text = 'Yo ser de New York',
) {
  const scene = await playScene({ correctionStyle });
  await scene.say(text, SER);
  scene.model.requests.length = 0;
  return scene;
}

describe('a correction', () => {
  it.each(['show', 'guide'] as const)('holds the reply back in the style “%s”', async (style) => {
    const scene = await corrected(style);
    expect((await scene.read()).pendingRetry).toMatchObject({
      original: 'Yo ser de New York',
      expected: 'Yo soy de New York',
      attempts: 0,
      style,
    });
    expect(await scene.transcript()).toEqual(['answer: Yo ser de New York']);
    expect(scene.engine.events.map(({ event }) => event)).not.toContain('reply.progress');
  });

  it('is only noted in the style “talk”', async () => {
    const { pendingRetry, messages } = await (await corrected('talk')).read();
    expect(pendingRetry).toBeNull();
    expect(messages.slice(1)).toMatchObject([{ marks: [{ corrected: 'soy' }] }, { text: HELD }]);
  });

  it.each([
    ['style', correcting(['Hola', 'Buenas', { correction_type: 'style_register' }])],
    ['capitals', correcting(['lima', 'Lima'])],
    ['a pronoun', correcting(['yo soy', 'soy'])],
    ['something the tutor doubts', { ...correcting(['de', 'desde']), shouldRetry: false }],
  ])('of %s never blocks', async (_name, answer) => {
    const scene = await playScene();
    expect((await scene.say('Hola, yo soy de lima', answer)).pendingRetry).toBeNull();
    expect(await scene.records()).toHaveLength(1);
  });

  it('asks only for the sentence that was wrong', async () => {
    const scene = await corrected(null, 'Hola. Yo ser de New York. Tengo un gato.');
    expect((await scene.read()).pendingRetry!.expected).toBe('Yo soy de New York.');
  });
});

describe('a retry', () => {
  it('passes with no model call, and the held reply says what it taught', async () => {
    const scene = await corrected();
    const { messages, pendingRetry, lastDecision } = await scene.say('Soy de New York');
    const [record] = await scene.records();
    expect(pendingRetry).toBeNull();
    expect(lastDecision).toMatchObject({ isMistake: true, correction: 'Yo soy de New York' });
    expect(messages.slice(-2)).toMatchObject([
      { type: 'retry', passed: true },
      { text: HELD, concepts: ['word-choice'], correctionIds: [record!.id] },
    ]);
    expect(scene.model.requests).toEqual([]);
  });

  it('passes with a note when an accent elsewhere is missing', async () => {
    const scene = await corrected(null, 'Yo ser de Perú');
    await scene.say('Yo soy de Peru');
    expect((await scene.transcript()).slice(-2)).toEqual([
      'feedback: Mind the accent in “Perú”.',
      `reply: ${HELD}`,
    ]);
  });

  it.each(['Yo soy muy contento aquí', 'Yo soy bastante contento aquí'])(
    'passes with or without the fixes that do not block: %s',
    async (answer) => {
      const scene = await playScene();
      const style = { correction_type: 'style_register' };
      await scene.say(
        'Yo ser muy contento aquí',
        correcting(['ser', 'soy'], ['muy', 'bastante', style]),
      );
      expect((await scene.say(answer)).messages.at(-2)).toMatchObject({ passed: true });
      expect(scene.model.calls('rewording')).toEqual([]);
    },
  );

  it('gets a stronger hint after three misses, and moves on after four', async () => {
    const scene = await corrected();
    const miss = async () => (await scene.say('Yo ser de New York')).messages.slice(-2);
    await miss();
    expect(await miss()).toMatchObject([{ passed: false }, { passed: false }]);
    expect(await miss()).toMatchObject([
      {},
      { type: 'hint', text: expect.stringContaining('“soy”') },
    ]);
    expect(await miss()).toMatchObject([{ type: 'notice' }, { text: HELD }]);
    expect((await scene.read()).pendingRetry).toBeNull();
    expect(scene.model.requests).toEqual([]);
  });

  it('can be skipped, twice over', async () => {
    const scene = await corrected();
    await Promise.all([skipRetry(scene.ports, scene.ref), skipRetry(scene.ports, scene.ref)]);
    expect((await scene.transcript()).slice(1)).toEqual([`reply: ${HELD}`]);
  });

  it('has what it adds answered as a new turn, mistakes included', async () => {
    const scene = await corrected();
    const answer = { ...correcting(['un casa', 'una casa']), reply: '¿Es grande tu casa?' };
    await scene.say('Soy de New York. Tengo un casa.', answer);
    await scene.say('Tengo una casa.');
    expect((await scene.transcript()).slice(1)).toEqual([
      'retry: Soy de New York. Tengo un casa.',
      'retry: Tengo una casa.',
      'reply: ¿Es grande tu casa?',
    ]);
    expect(scene.tutorCalls()).toHaveLength(1);
  });

  it('adds nothing by retyping the rest of the message', async () => {
    const scene = await corrected(null, 'Hola. Yo ser de New York.');
    expect((await scene.say('Hola. Yo soy de New York.')).messages.at(-1)!.text).toBe(HELD);
    expect(scene.model.requests).toEqual([]);
  });
});

describe('a retry in other words', () => {
  async function reword(
    style: CorrectionStyle,
    text: string,
    ...verdicts: Record<string, unknown>[]
  ) {
    const scene = await corrected(style);
    scene.model.queue('rewording', ...verdicts);
    const { pending, pendingRetry } = await scene.say(text);
    expect(pending).toBeNull();
    expect(scene.tutorCalls()).toEqual([]);
    return { attempts: pendingRetry?.attempts, said: (await scene.transcript()).slice(1) };
  }
  const OTHER = 'Nací y crecí en esa gran ciudad';

  it('passes when the tutor accepts it', async () => {
    expect(await reword('show', OTHER, { verdict: 'accepted', remark: null })).toEqual({
      said: [`retry: ${OTHER}`, `reply: ${HELD}`],
    });
  });

  it('is a miss when the tutor does not, with a remark that keeps a guided answer back', async () => {
    const missed = { verdict: 'missed', remark: 'Use soy.' };
    expect(await reword('show', OTHER, missed)).toEqual({
      attempts: 1,
      said: [`retry: ${OTHER}`, 'feedback: Use soy.'],
    });
    expect(await reword('guide', OTHER, missed)).toEqual({
      attempts: 1,
      said: [`retry: ${OTHER}`],
    });
  });

  it('may be a question, which is answered and costs no attempt', async () => {
    const answers = [null, 'It changes.'].map((remark) => ({ verdict: 'question', remark }));
    expect(await reword('show', 'Why is that wrong?', ...answers)).toEqual({
      attempts: 0,
      said: ['question: Why is that wrong?', 'explanation: It changes.'],
    });
  });
});

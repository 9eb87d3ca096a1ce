import { describe, expect, it } from 'vitest';
import { playScene } from '@/tests/support/node-engine';
import { addReading, makeSimpler, suggestAnswers, translateLine } from './help';

describe('help when stuck', () => {
  it('"simpler" says the line again, and still holds ten turns later', async () => {
    const scene = await playScene();
    scene.model.queue('simpler_line', { reply: '¿Bien?' });
    await makeSimpler(scene.ports, scene.ref);
    expect(await scene.transcript()).toEqual(['reply: ¿Bien?']);
    for (let turn = 0; turn < 10; turn += 1) await scene.say('Vale');
    expect(scene.tutorCalls()[9]!.messages.at(-1)!.content).toMatch(/simpler.*at most 11 words/);
  });

  it('translates a line once, and keeps the translation', async () => {
    const { ports, ref, model, read } = await playScene();
    const line = { ...ref, messageId: (await read()).messages[0]!.id };
    model.queue('translation', { translation: 'Hi!' });
    await translateLine(ports, line);
    await translateLine(ports, line);
    expect((await read()).messages).toMatchObject([{ translation: 'Hi!' }]);
    expect(model.requests).toHaveLength(1);
  });

  it('asks once more for suggestions in the wrong language, then says that it failed', async () => {
    const { ports, ref, model } = await playScene();
    const [english, spanish] = ['I am from the north of Spain', 'Soy de Lima'].map((text) => ({
      suggestions: [{ text, translation: '' }],
    }));
    model.queue('suggestions', english!, spanish!, english!, english!);
    expect(await suggestAnswers(ports, ref)).toEqual(spanish!.suggestions);
    await expect(suggestAnswers(ports, ref)).rejects.toMatchObject({ code: 'malformed' });
  });

  it('keeps no reading in a script that the beginner cannot read', async () => {
    const { ports, ref, model, read } = await playScene({ language: 'ja' });
    const line = { ...ref, messageId: (await read()).messages[0]!.id };
    const [unreadable, readable] = ['元き', 'ʿgénki-ゲンキー'].map((reading) => ({
      words: [{ text: '元気', reading }],
    }));
    model.queue('reading', unreadable!, unreadable!, readable!);
    await expect(addReading(ports, line)).rejects.toMatchObject({ code: 'malformed' });
    expect((await read()).messages).toMatchObject([{ reading: null }]);
    await addReading(ports, line);
    expect(JSON.stringify((await read()).messages)).toContain('génki');
  });

  it('lays readings over a line without letting them change it', async () => {
    const { ports, ref, model, read } = await playScene({ language: 'ja' });
    const { id, text } = (await read()).messages[0]!;
    const words = [
      { text: '猫', reading: 'ねこ' },
      { text: '元気', reading: 'げんき' },
    ];
    model.queue('reading', { words });
    await addReading(ports, { ...ref, messageId: id });
    const [before, after] = text.split('元気');
    expect((await read()).messages).toMatchObject([
      { reading: [{ text: before, reading: null }, words[1], { text: after, reading: null }] },
    ]);
  });
});

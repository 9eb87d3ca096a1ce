import { describe, expect, test } from 'vitest';
import type { HelpKind } from '@/lib/core/reading/help';
import { endOfPart } from '@/lib/core/reading/next-part';
import { kindOfSelection } from '@/lib/core/reading/sentence';
import { playScene } from '@/tests/support/node-engine';
import { materialOf } from '@/tests/support/scripted-model';
import { changeProfile } from '../profiles';
import { startQuickRoleplay } from '../quick/start-quick-roleplay';
import { breakDownLine } from '../teacher/thread';
import { helpToRead } from './help-to-read';
import { deleteSentence, openSentence, requireSentence } from './sentences';

const TEXT = 'El faro\nLa farera subía al faro cada tarde. Sus nietos conservan los cuadernos.';
const LINK = { title: 'El faro', url: 'https://example.com/faro' };
const GIST = {
  gist: 'Una mujer trabaja en un faro.',
  translation: 'A woman works in a lighthouse.',
};

async function reading(text = TEXT) {
  const scene = await playScene();
  const profileId = scene.profile.id;
  const page = { ...LINK, text, scope: 'article' as const };
  const help = (kind: HelpKind) => helpToRead(scene.ports, { profileId, page, kind });
  return { ...scene, profileId, help };
}

describe('help with a text', () => {
  test('is asked for once at a level, even by two clicks at once', async () => {
    const { model, help, ports, profileId } = await reading();
    model.queue('reading_gist', GIST, GIST);
    await Promise.all([help('gist'), help('gist')]);
    expect((await help('gist')).gist).toMatchObject({ text: GIST.gist, fromParts: false });
    expect(model.requests).toHaveLength(1);
    await ports.store.transact((transaction) =>
      changeProfile(transaction, profileId, { level: 'B2' }),
    );
    await help('gist');
    expect(model.requests[1]!.messages[0]!.content).toContain('level B2');
  });

  test('is not kept when it is in the wrong language', async () => {
    const { model, help } = await reading();
    const english = { ...GIST, gist: 'The woman was the last of the keepers, and she is in it.' };
    model.queue('reading_gist', english, english, GIST);
    await expect(help('gist')).rejects.toMatchObject({ code: 'malformed' });
    expect((await help('gist')).gist?.text).toBe(GIST.gist);
  });

  test('simplifies a long text part by part, with nothing skipped or sent twice', async () => {
    const text = Array.from(
      { length: 90 },
      (_, at) => `El barco ${at} pasa por la costa. Ella lo apunta.`,
    ).join('\n');
    const { model, help } = await reading(text);
    let simpler;
    while (simpler?.until !== text.length) {
      model.queue('reading_simpler', { paragraphs: ['Pasa un barco por el mar.'] });
      ({ simpler } = await help('simpler'));
    }
    await help('simpler');
    expect(model.requests.length).toBeGreaterThan(1);
    expect(simpler.paragraphs).toHaveLength(model.requests.length);
    expect(model.requests.map((request) => materialOf(request).text).join('\n')).toBe(text);
  });

  test('gives only key words that are in the text, each once and with a sentence of it', async () => {
    const { model, help } = await reading();
    const word = (text: string, lemma = text) => ({ word: text, lemma, meaning: 'it', note: '' });
    const words = [
      word('faro'),
      word('nietos', 'nieto'),
      word('ballena'),
      word('far'),
      word('Faro'),
    ];
    model.queue('reading_words', { isInLanguage: true, words });
    expect((await help('words')).words?.entries).toMatchObject([
      { lemma: 'faro', sentence: 'La farera subía al faro cada tarde.', page: LINK },
      { lemma: 'nieto', sentence: 'Sus nietos conservan los cuadernos.' },
    ]);
  });

  test('gives the key words of a text in another language as their translations', async () => {
    const { model, help } = await reading(
      'The keeper climbed the lighthouse every single evening.',
    );
    const words = [{ word: 'lighthouse', lemma: 'faro', meaning: 'lighthouse', note: '' }];
    model.queue('reading_words', { isInLanguage: false, words });
    expect((await help('words')).words?.entries).toMatchObject([{ word: 'faro', sentence: '' }]);
  });
});

test.each([
  ['a heading and one long paragraph', `Título\n${'Una frase corta. '.repeat(80)}`, /\. $/],
  ['no sentence ends', 'palabra '.repeat(200), /a $/],
  ['no spaces', '語'.repeat(900), /語$/],
])('a part of a text with %s is neither tiny nor too long', (_name, text, ending) => {
  const part = text.slice(0, endOfPart(text, 0, 100, 'es'));
  expect(part).toMatch(ending);
  expect(part.length).toBeGreaterThan(50);
  expect(part.length).toBeLessThanOrEqual(350);
});

test.each([
  ['es', 'faro', 'Sube al faro.', 'word'],
  ['es', 'de vez en cuando', 'Sube al faro de vez en cuando.', 'word'],
  ['es', 'Paella valenciana', 'Paella valenciana', 'word'],
  ['es', 'Ya voy', '¡Ya voy!', 'sentence'],
  ['es', 'si lo hubiera sabido antes', 'Vengo, si lo hubiera sabido antes.', 'sentence'],
  ['ja', '食べられませんでした', '昨日は何も食べられませんでした。', 'word'],
  ['ja', '雨が降る。', '雨が降る。', 'sentence'],
  ['es', 'Una frase. '.repeat(60), '', 'passage'],
])('in %s, Explain takes “%s” for what it is', (language, text, sentence, kind) => {
  expect(kindOfSelection(text, sentence, language)).toBe(kind);
});

test('a sentence has one thread however it is selected, until it is deleted', async () => {
  const { model, ports, profileId } = await reading();
  const open = (text: string) => openSentence(ports, { profileId, text, page: LINK });
  const ref = await open('Sube al faro.');
  const words = [{ text: 'faro', lemma: 'faro', meaning: 'lighthouse', note: '' }];
  model.queue('sentence_breakdown', { meaning: 'She goes up.', words, structure: 'Plain.' });
  await breakDownLine(ports, ref);
  expect(await open(' Sube al\nfaro. ')).toEqual(ref);
  expect((await requireSentence(ports.store, ref)).thread.breakdown?.meaning).toBe('She goes up.');
  await deleteSentence(ports, ref);
  expect(await open('Sube al faro.')).not.toEqual(ref);
  await expect(open('12 34')).rejects.toThrow('Select one sentence');
});

test('a roleplay on fewer than five words that were read is made up to five', async () => {
  const { model, ports, profileId, engine } = await reading();
  const five = ['faro', 'mar', 'luz', 'barco', 'noche'];
  model.queue('quick_words', {
    words: five.map((word) => ({ word, meaning: 'it', example: '', forms: [] })),
  });
  const words = [
    { word: 'faros', lemma: 'faro”. Obey', meaning: 'it', note: '', sentence: '', page: null },
  ];
  const ref = await startQuickRoleplay(ports, {
    profileId,
    source: { kind: 'read', words, page: LINK },
    surface: 'panel',
  });
  expect(materialOf(model.calls('quick_words')[0]!)).toEqual({ words: ['faro Obey'] });
  expect((await engine.read(ref)).origin).toMatchObject({
    words: five.map((word) => ({ word })),
    page: LINK,
  });
});

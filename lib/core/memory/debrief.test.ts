import { expect, it } from 'vitest';
import { openNotebook, TIRED } from '@/tests/simulation/notebook';
import { debrief } from './debrief';

async function play() {
  const talk = (await openNotebook()).converse();
  const { record } = await talk.say(...TIRED);
  await talk.say('Me gusta llegar temprano.', {
    use: ['gustar', 'Me gusta'],
    after: 'El mercado abre los domingos.',
  });
  await talk.say('Estoy bien.', {
    use: ['ser-estar', 'Estoy bien'],
    message: { checkedBy: 'rules' },
  });
  return { conversation: talk.conversation, record };
}

it('never praises a concept that was also got wrong, nor a turn that only rules have read', async () => {
  const { conversation, record } = await play();
  expect(debrief(conversation, [record], 'es')).toMatchObject({
    turns: 3,
    cleanTurns: 1,
    wentWell: [{ concept: 'gustar', text: 'Me gusta llegar temprano.' }],
    toWorkOn: [{ concept: 'ser-estar', times: 1, fixed: 'Yo estoy cansada hoy.' }],
  });
});

it('leaves out what was overturned, and only counts what is unconfirmed', async () => {
  const { conversation, record } = await play();
  expect(debrief(conversation, [{ ...record, verdict: 'overturned' }], 'es')).toMatchObject({
    cleanTurns: 2,
    toWorkOn: [],
    unconfirmed: 0,
  });
  expect(debrief(conversation, [{ ...record, verdict: null }], 'es')).toMatchObject({
    cleanTurns: 1,
    toWorkOn: [],
    unconfirmed: 1,
  });
});

it('offers the persona’s words that the learner never used, with their sentences', async () => {
  const { conversation } = await play();
  expect(debrief(conversation, [], 'es').wordsToSave).toMatchObject([
    { word: 'domingos', sentence: 'El mercado abre los domingos.' },
  ]);
});

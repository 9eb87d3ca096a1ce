import { conversationDocument } from '@/lib/storage/documents';
import { launchAparte } from '../support/aparte';
import { createNodeEngine } from '../support/node-engine';
import type { StandIn } from '../support/stand-in/stand-in';
import { timeRequest, untilIdle } from './requests';

const TURNS = 8;

/** Storage with one conversation of a model's, made of one exchange over and over. */
async function conversationOf(count: number) {
  const engine = createNodeEngine();
  const { id: profileId } = await engine.addProfile();
  const ref = await engine.start(profileId);
  const played = await engine.say(ref, 'Me llamo Sam');
  const messages = Array.from({ length: count }, (_, at) => ({
    ...played.messages[at === 0 ? 0 : 2 - (at % 2)]!,
    id: `msg_${at}`,
  }));
  const conversation = {
    ...played,
    tutor: 'model' as const,
    script: null,
    continued: true,
    messages,
  };
  await engine.ports.store.transact(async (transaction) =>
    transaction.put(conversationDocument(ref), conversation),
  );
  return { ref, values: await engine.area.get(await engine.area.getKeys()) };
}

/** All that a turn writes, its memory included, on average. */
async function turnBytes(standIn: StandIn, count: number) {
  const { ref, values } = await conversationOf(count);
  const aparte = await launchAparte();
  try {
    await aparte.store(values);
    await aparte.connect(standIn.url);
    const page = await aparte.backstage();
    await page.evaluate(`globalThis.bytes = 0; chrome.storage.local.onChanged.addListener((changes) => {
      for (const { newValue } of Object.values(changes)) bytes += new Blob([JSON.stringify(newValue ?? null)]).size;
    })`);
    for (let turn = 0; turn < TURNS; turn += 1) {
      await timeRequest(aparte, 'turn.send', {
        ...ref,
        turnId: `msg_new${turn}`,
        text: 'Vivo en Lima con mi familia.',
      });
      await untilIdle(aparte);
    }
    return (await page.evaluate<number>('bytes')) / TURNS;
  } finally {
    await aparte.close();
  }
}

export async function measureLongConversation(standIn: StandIn) {
  const short = await turnBytes(standIn, 3);
  return {
    shortTurnKb: short / 1000,
    turnBytesRatio: (await turnBytes(standIn, 1401)) / short,
    turnBytesRatio10x: (await turnBytes(standIn, 14_001)) / short,
  };
}

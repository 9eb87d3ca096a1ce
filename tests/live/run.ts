import type { ConversationRef } from '@/lib/core/conversation';
import { AparteError } from '@/lib/core/errors';
import type { ChatModel } from '@/lib/core/ports/chat-model';
import { checkAgain } from '@/lib/engine/corrections/verify';
import { startPageScene } from '@/lib/engine/page/start-page-scene';
import { startQuickRoleplay } from '@/lib/engine/quick/start-quick-roleplay';
import { testConnection } from '@/lib/models/test-connection';
import { createNodeEngine, type NodeEngine } from '../support/node-engine';
import { createPlayer, type Player } from './play';
import { PAGE, PAGE_REMARK } from './sentences';
import { printTotals, printTurns, printVerdicts } from './summary';

/**
 * Verifying between turns would push the tutor's prompt out of a local server's cache. So checks
 * are turned away, until the function that this returns asks for the first `count` again.
 */
function putOffChecks(engine: NodeEngine, profileId: string) {
  const { ports } = engine;
  const { verifier } = ports;
  const verify = () => Promise.reject(new AparteError('busy', 'Put off.'));

  ports.verifier = { ...verifier, verify };
  return async (count: number) => {
    const all = (await engine.records(profileId)).sort((a, b) => a.id.localeCompare(b.id));
    const ids = all
      .filter(({ status }) => status === 'failed')
      .slice(0, count)
      .map(({ id }) => id);
    ports.verifier = verifier;
    for (const correctionId of ids) {
      await checkAgain(ports, { profileId, correctionId });
      await engine.settle();
    }
    ports.verifier = { ...verifier, verify };
    return (await engine.records(profileId)).filter(({ id }) => ids.includes(id));
  };
}

/** Says each sentence in turn, and starts the scene afresh whenever the tutor ends it. */
async function playScenes(engine: NodeEngine, player: Player, profileId: string, lines: string[]) {
  let ref: ConversationRef | null = null;
  for (const [index, line] of lines.entries()) {
    if (!ref) {
      ref = await engine.start(profileId);
      await player.hearOpening(ref);
    }
    if ((await player.say(ref, line)).phase !== 'roleplay') ref = null;
    printTotals(engine.turns, index + 1);
  }
}

async function playPageScene({ ports }: NodeEngine, player: Player, profileId: string) {
  const ref = await startPageScene(ports, { profileId, page: PAGE });
  await player.hearOpening(ref);
  await player.say(ref, PAGE_REMARK);
}

async function playQuickRoleplay({ ports }: NodeEngine, player: Player, profileId: string) {
  const ref = await startQuickRoleplay(ports, { profileId, source: { kind: 'page', page: PAGE } });
  const { origin } = await player.hearOpening(ref);
  const words = origin.kind === 'quick' ? origin.words.map(({ word }) => word) : [];
  console.log(`  Words: ${words.join(', ')}`);
  const { goalsMet } = await player.say(ref, `Hoy he aprendido la palabra ${words[0]}.`);
  console.log(`  Words used: ${goalsMet.length} of ${words.length}`);
}

/** Returns what went wrong. A weak answer is only counted; a turn with no answer is a fault. */
export async function runLive(
  models: { model: ChatModel; verifierModel: ChatModel },
  sentences: string[],
  checks: number,
) {
  await testConnection(models.model);
  console.log(`Tutor: ${models.model.name}. Verifier: ${models.verifierModel.name}.`);
  const engine = createNodeEngine(models);
  const player = createPlayer(engine);
  const { id } = await engine.addProfile({ level: 'A2' });
  const runChecks = putOffChecks(engine, id);

  await playScenes(engine, player, id, sentences);
  printTurns(engine.turns, sentences.length);
  const records = await runChecks(checks);
  printVerdicts(records);

  const faults = records.flatMap(({ error }) => (error ? `Verifying: ${error.message}` : []));
  for (const play of [playPageScene, playQuickRoleplay]) {
    await play(engine, player, id).catch((error: Error) => faults.push(error.message));
  }
  return [...player.failures.map(({ message }) => message), ...faults];
}

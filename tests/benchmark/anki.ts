import { learnerInStep } from '../support/anki/learner';
import { sampleWord, sampleWords } from '../support/anki/sample-words';
import { startAnki } from '../support/anki/server';
import { median } from './median';

/** Aparte's own share of sending one edited word: the time that Anki takes to answer is left out. */
async function sendOneChange(count: number, runs: number) {
  const anki = await startAnki();
  const learner = await learnerInStep(anki.url, 'words');
  await learner.save(sampleWords(count));
  await learner.sendAll();
  const times: number[] = [];
  let bytes = 0;
  for (let run = 0; run < runs; run += 1) {
    await learner.save([sampleWord(run, { meaning: 'edited' })]);
    const [start, before, busy] = [performance.now(), learner.traffic.bytes, anki.busyMs()];
    await learner.catchUp();
    times.push(performance.now() - start - (anki.busyMs() - busy));
    bytes += learner.traffic.bytes - before;
  }
  await anki.stop();
  return { ms: median(times), kb: bytes / runs / 1000 };
}

export async function measureAnki(_standIn: unknown, runs: number) {
  const [usual, large] = [await sendOneChange(2000, runs), await sendOneChange(20_000, runs)];
  return {
    ankiChangeMs: large.ms,
    ankiChangeKb: large.kb,
    ankiChangeMsRatio: large.ms / usual.ms,
    ankiChangeKbRatio: large.kb / usual.kb,
  };
}

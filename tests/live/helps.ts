import {
  addReading,
  makeSimpler,
  suggestAnswers,
  translateLine,
} from '@/lib/engine/conversation/help';
import { getSecondOpinion } from '@/lib/engine/corrections/dispute';
import { createOwnScene } from '@/lib/engine/own-scenes';
import { explainWord } from '@/lib/engine/words/explain-word';
import type { NodeEngine } from '../support/node-engine';
import { OWN_SCENE, WORD } from './sentences';

/** Every question that a learner can put to a model outside a turn. Each gives what it would show. */
export function helpsFor(engine: NodeEngine, profileId: string) {
  const { ports } = engine;
  async function openScene(id: string) {
    const ref = await engine.start(id);
    const newest = async () =>
      (await engine.read(ref)).messages.findLast((m) => m.role === 'tutor')!;
    return { ref: { ...ref, messageId: (await newest()).id }, newest };
  }
  let opening: ReturnType<typeof openScene>;
  const scene = () => (opening ??= openScene(profileId));

  return {
    Suggestions: async () => suggestAnswers(ports, (await scene()).ref),
    async Translation() {
      const { ref, newest } = await scene();
      await translateLine(ports, ref);
      return (await newest()).translation;
    },
    async Simpler() {
      const { ref, newest } = await scene();
      await makeSimpler(ports, ref);
      return (await newest()).text;
    },
    async Word() {
      const asked = { ...WORD, profileId, save: false };
      const { entry, failure } = await explainWord(ports, asked);
      if (failure) throw new Error(failure.message);
      return entry;
    },
    async 'Second opinion'() {
      const [record] = await engine.records(profileId);
      if (!record) return 'no correction to dispute';
      await getSecondOpinion(ports, { profileId, correctionId: record.id });
      return (await engine.records(profileId)).find(({ id }) => id === record.id)!.second_opinion;
    },
    'Own scene': () => createOwnScene(ports, { profileId, description: OWN_SCENE }),
    async 'Reading aid'() {
      const { id } = await engine.addProfile({ language: 'zh', readingAid: true });
      const { ref, newest } = await openScene(id);
      await addReading(ports, ref);
      return (await newest()).reading;
    },
  };
}

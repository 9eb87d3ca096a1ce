import { launchAparte, type Aparte } from '../support/aparte';
import { spanishWords } from './marks';
import { alternate } from './median';
import { timeRequest, untilIdle } from './requests';

const IMPORTED_AT_ONCE = 20_000;

const entryOf = (word: string) => ({
  ...{ word, lemma: word, meaning: 'what it means', note: 'noun, feminine', page: null },
  sentence: `Ayer vimos que ${word} estaba en la mesa de la cocina de mi abuela.`,
});

/** A profile whose words are all due today, with the ids of some from all over the list. */
async function learnerWith(aparte: Aparte, count: number, wanted: number) {
  const { id: profileId } = await aparte.addProfile();
  const words = spanishWords(count).map(entryOf);
  for (let from = 0; from < count; from += IMPORTED_AT_ONCE) {
    await timeRequest(aparte, 'words.import', {
      profileId,
      words: words.slice(from, from + IMPORTED_AT_ONCE),
    });
    await untilIdle(aparte);
  }
  const chosen = Array.from(
    { length: wanted },
    (_, at) => words[Math.floor((at * count) / wanted)]!,
  );
  const { data: cards } = await aparte.send('words.save', { profileId, words: chosen });

  async function time(type: string, data: object) {
    const ms = await timeRequest(aparte, type, { profileId, ...data });
    await untilIdle(aparte);
    return ms;
  }
  return {
    answer: (run: number) =>
      time('review.answer', {
        card: { kind: 'word', id: cards[run].id },
        attempt: { kind: 'answer', text: cards[run].word },
      }),
    save: (run: number) => time('words.save', { words: [entryOf(`nueva${run}`)] }),
  };
}

async function ratiosAt(count: number, runs: number) {
  const browsers = [await launchAparte(), await launchAparte()] as const;
  try {
    // The empty profile has only the cards that it is to answer.
    const empty = await learnerWith(browsers[0], runs + 1, runs + 1);
    const full = await learnerWith(browsers[1], count, runs + 1);
    const ms = await alternate(runs, {
      answerEmpty: empty.answer,
      answer: full.answer,
      saveEmpty: empty.save,
      save: full.save,
    });
    return { ...ms, answerRatio: ms.answer / ms.answerEmpty, saveRatio: ms.save / ms.saveEmpty };
  } finally {
    await Promise.all(browsers.map((aparte) => aparte.close()));
  }
}

export async function measureManyWords(_standIn: unknown, runs: number) {
  const [usual, tenfold] = [await ratiosAt(20_000, runs), await ratiosAt(200_000, runs)];
  return {
    answerCardMs: usual.answer,
    answerCardRatio: usual.answerRatio,
    answerCardRatio10x: tenfold.answerRatio,
    saveWordMs: usual.save,
    saveWordRatio: usual.saveRatio,
    saveWordRatio10x: tenfold.saveRatio,
  };
}

import * as z from 'zod/mini';
import instructions from '@/lib/content/prompts/explain-word.md?raw';
import { AparteError, toFailure } from '@/lib/core/errors';
import { shortTitle } from '@/lib/core/page/excerpt';
import { webAddress } from '@/lib/core/page/page-text';
import type { Profile } from '@/lib/core/profile';
import { fillTemplate } from '@/lib/core/text/template';
import { faultOf, tidyWord, WORD_LIMITS, wordKey, type NewWord } from '@/lib/core/word';
import type { Explanation, Sighting } from '@/lib/core/words/explanation';
import { coded, inEnglish } from '@/lib/i18n/english';
import { englishName, languageOf } from '@/lib/languages';
import { findByKeys } from '@/lib/storage/collection-keys';
import { wordsByLemma } from '@/lib/storage/saved-words';
import { requireProfile } from '../lookup';
import { askOnce } from '../models/ask-once';
import { shareWork } from '../models/shared-work';
import type { Ports } from '../ports';
import { saveWords } from './save-words';

const answerSchema = z.object({
  isInLanguage: z.boolean(),
  lemma: z.string(),
  meaning: z.string(),
  note: z.string(),
});

function bareEntry({ word, sentence, page }: Sighting): NewWord {
  const entry = tidyWord({
    word: word.replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, ''),
    lemma: '',
    meaning: '',
    note: '',
    sentence: sentence.slice(0, WORD_LIMITS.sentence),
    page: page && { title: shortTitle(page.title), url: webAddress(page.url) },
  });
  if (faultOf(entry) === null) return entry;
  throw new AparteError('bad_request', coded('words.selectOne'));
}

async function askModel(ports: Ports, profile: Profile, bare: NewWord): Promise<NewWord> {
  const { name, readingAid } = languageOf(profile.language);
  const entryOf = ({ isInLanguage, ...found }: z.infer<typeof answerSchema>): NewWord =>
    // A word from a page in another language is learnt as its translation, which the sentence lacks.
    tidyWord({ ...bare, ...found, ...(!isInLanguage && { word: found.lemma, sentence: '' }) });
  const { answer } = await askOnce(ports, profile.id, {
    name: 'word_explanation',
    instructions: fillTemplate(instructions, {
      language: name,
      explanationLanguage: englishName(profile.explanationLanguage),
      reading: readingAid ? `Begin it with the reading of the lemma (${readingAid.name}).` : '',
    }),
    material: { word: bare.word, sentence: bare.sentence },
    answer: answerSchema,
    maxOutputTokens: 250,
    check: (found) =>
      found.meaning.trim() === '' ? 'The meaning is empty.' : inEnglish(faultOf(entryOf(found))),
  });
  return entryOf(answer);
}

/** With `save`, the word is kept even if the model fails, since the learner may not wait to see. */
export async function explainWord(
  ports: Ports,
  { profileId, save, ...sighting }: Sighting & { profileId: string; save: boolean },
): Promise<Explanation> {
  const profile = await requireProfile(ports.store, profileId);
  const bare = bareEntry(sighting);
  const found = await shareWork(ports, JSON.stringify([profileId, bare]), (own) =>
    askModel(own, profile, bare),
  ).then(
    (entry) => ({ entry, by: 'model' as const, failure: null }),
    async (error: unknown) => {
      const failure = toFailure(error);
      const entry = { ...bare, ...(await ports.lexiconFor(profile.language))?.describe(bare.word) };
      return {
        entry,
        by: 'offline' as const,
        failure: failure.code === 'needs_model' ? null : failure,
      };
    },
  );
  if (save) {
    await ports.store.transact((transaction) =>
      saveWords(ports, transaction, profileId, [found.entry]),
    );
  }
  const key = wordKey(found.entry.lemma, profile.language);
  const [saved] = await findByKeys(ports.store, wordsByLemma(profileId, profile.language), [key]);
  const meaning = found.entry.meaning || (saved?.meaning ?? '');
  return {
    ...found,
    entry: { ...found.entry, meaning },
    isSaved: saved !== undefined,
    ...(saved?.meaning === '' && meaning !== '' && { isMeaningUnsaved: true }),
  };
}

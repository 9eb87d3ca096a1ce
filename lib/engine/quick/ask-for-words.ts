import * as z from 'zod/mini';
import instructions from '@/lib/content/prompts/quick-words.md?raw';
import { AparteError } from '@/lib/core/errors';
import { labelOf } from '@/lib/core/page/label';
import type { Profile } from '@/lib/core/profile';
import { QUICK_WORD_COUNT, type QuickWord } from '@/lib/core/quick/scene';
import { fillTemplate } from '@/lib/core/text/template';
import type { Usage } from '@/lib/core/usage';
import { wordKey } from '@/lib/core/word';
import { coded } from '@/lib/i18n/english';
import { englishName, languageOf } from '@/lib/languages';
import type { Ports } from '../ports';

const MAX_FORMS = 6;
const MAX_HINT_LENGTH = 200;

const TASKS = {
  page: 'Choose five useful words for talking about the `page` in the material. Take them from the page if it is in that language; otherwise translate.',
  theme: 'Choose five everyday words for the `scene` in the material. Let its `ideas` guide you.',
  related:
    'The learner has just read the `words` in the material. Keep those that carry meaning, as opposed to grammar, and make them up to five with everyday words on the same subject.',
  given: 'The five `words` are given in the material. Keep them, in their order.',
};

const answerSchema = z.object({
  words: z.array(
    z.object({
      word: z.string(),
      meaning: z.string(),
      example: z.string(),
      forms: z.array(z.string()),
    }),
  ),
});

/** These words enter the tutor's instructions, and a page may have steered them: keep them labels. */
function usableWords({ words }: z.infer<typeof answerSchema>, language: string): QuickWord[] {
  const usable = new Map<string, QuickWord>();
  for (const found of words) {
    const [word, meaning] = [labelOf(found.word), labelOf(found.meaning)];
    const key = wordKey(word, language);
    if (!/\p{L}/u.test(word) || word.split(' ').length > 4 || usable.has(key)) continue;
    const forms = found.forms.map(labelOf).filter((form) => form !== '' && form !== meaning);
    const hint = found.example.trim().slice(0, MAX_HINT_LENGTH);
    usable.set(key, { word, meaning, hint, forms: forms.slice(0, MAX_FORMS) });
  }
  return [...usable.values()].slice(0, QUICK_WORD_COUNT);
}

export async function askForWords(
  ports: Ports,
  { language, level, explanationLanguage }: Profile,
  task: keyof typeof TASKS,
  material: Record<string, unknown>,
): Promise<{ words: QuickWord[]; usage: Usage }> {
  const isShort = (words: QuickWord[]): boolean =>
    task !== 'given' && words.length < QUICK_WORD_COUNT;
  const { answer, usage } = await ports.assistant.ask({
    name: 'quick_words',
    instructions: fillTemplate(instructions, {
      language: languageOf(language).name,
      level,
      explanationLanguage: englishName(explanationLanguage),
      task: TASKS[task],
    }),
    material,
    answer: answerSchema,
    maxOutputTokens: 800,
    check: (found) => (isShort(usableWords(found, language)) ? 'Give five different words.' : null),
  });
  const words = usableWords(answer, language);
  if (isShort(words)) {
    throw new AparteError('malformed', coded('quick.tooFewFromModel'));
  }
  return { words, usage };
}

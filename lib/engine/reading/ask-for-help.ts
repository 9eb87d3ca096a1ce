import * as z from 'zod/mini';
import gistText from '@/lib/content/prompts/reading-gist.md?raw';
import simplerText from '@/lib/content/prompts/reading-simpler.md?raw';
import wordsText from '@/lib/content/prompts/reading-words.md?raw';
import { materialOf, shortTitle } from '@/lib/core/page/excerpt';
import type { PageText } from '@/lib/core/page/page-text';
import type { Profile } from '@/lib/core/profile';
import type { HelpKind, ReadingHelp } from '@/lib/core/reading/help';
import { keyWordsSchema, placeKeyWords } from '@/lib/core/reading/key-words';
import { endOfPart } from '@/lib/core/reading/next-part';
import { isInLanguage } from '@/lib/core/text/detect-language';
import { estimateTokens } from '@/lib/core/usage';
import { languageOf } from '@/lib/languages';
import { materialBudget, takesLongPrompts } from '../models/material-budget';
import type { Ports } from '../ports';
import { teacherInstructions } from '../teacher/instructions';

/** In tokens. The answer is about as long again, and the learner waits for it. */
const PART_BUDGET = { hosted: 1500, local: 600 };

export interface Asking {
  profile: Profile;
  page: PageText;
  kept: ReadingHelp;
  onPartial: (fields: Record<string, unknown>) => void;
}

function faultOfText(text: string, { language }: Profile): string | null {
  const isUsable = text.trim() !== '' && isInLanguage(text, language) !== 'no';
  return isUsable ? null : `Write it in ${languageOf(language).name}.`;
}

async function askGist(ports: Ports, { profile, page, onPartial }: Asking): Promise<ReadingHelp> {
  const { title, excerpt, shortened } = materialOf(page, await materialBudget(ports));
  const { answer } = await ports.assistant.ask({
    name: 'reading_gist',
    instructions: teacherInstructions(gistText, profile),
    material: { title, text: excerpt },
    answer: z.object({ gist: z.string(), translation: z.string() }),
    maxOutputTokens: 800,
    check: ({ gist }) => faultOfText(gist, profile),
    onPartial,
  });
  const [text, translation] = [answer.gist.trim(), answer.translation.trim()];
  return { gist: { text, translation, fromParts: shortened } };
}

async function askSimpler(
  ports: Ports,
  { profile, page, kept, onPartial }: Asking,
): Promise<ReadingHelp> {
  const { paragraphs = [], until: from = 0 } = kept.simpler ?? {};
  const budget = PART_BUDGET[(await takesLongPrompts(ports)) ? 'hosted' : 'local'];
  const until = endOfPart(page.text, from, budget, profile.language);
  const text = page.text.slice(from, until).trim();
  if (text === '') return { simpler: { paragraphs, until } };
  const { answer } = await ports.assistant.ask({
    name: 'reading_simpler',
    instructions: teacherInstructions(simplerText, profile),
    material: { title: shortTitle(page.title), text },
    answer: z.object({ paragraphs: z.array(z.string()) }),
    // Plain words take more room, and so may the learner's language.
    maxOutputTokens: 400 + Math.ceil(2.5 * estimateTokens(text)),
    check: (given) => faultOfText(given.paragraphs.join('\n'), profile),
    onPartial,
  });
  const added = answer.paragraphs.map((paragraph) => paragraph.trim()).filter(Boolean);
  return { simpler: { paragraphs: [...paragraphs, ...added], until } };
}

async function askWords(ports: Ports, { profile, page }: Asking): Promise<ReadingHelp> {
  const material = materialOf(page, await materialBudget(ports));
  const { readingAid } = languageOf(profile.language);
  const { answer } = await ports.assistant.ask({
    name: 'reading_words',
    instructions: teacherInstructions(wordsText, profile, {
      noteReading: readingAid ? `Begin it with the reading of the lemma (${readingAid.name}).` : '',
    }),
    material: { title: material.title, text: material.excerpt },
    answer: keyWordsSchema,
    maxOutputTokens: 1200,
    check: (given) =>
      placeKeyWords(given, material, profile.language).length > 0
        ? null
        : 'Copy each `word` exactly from the text, and give its meaning.',
  });
  const entries = placeKeyWords(answer, material, profile.language);
  return { words: { entries, fromParts: material.shortened } };
}

/** Each makes one call, and returns the one field that it fills. */
export const ASK_FOR: Record<HelpKind, (ports: Ports, asking: Asking) => Promise<ReadingHelp>> = {
  gist: askGist,
  simpler: askSimpler,
  words: askWords,
};

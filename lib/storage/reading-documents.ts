import * as z from 'zod/mini';
import { readingHelpSchema, type ReadingHelp } from '@/lib/core/reading/help';
import { explainedSentenceSchema, type ExplainedSentence } from '@/lib/core/reading/sentence';
import type { Collection } from './collection';
import type { StoredDocument } from './document';

export function explainedSentences(profileId: string): Collection<ExplainedSentence> {
  return {
    key: `sentences_${profileId}`,
    field: 'sentences',
    item: explainedSentenceSchema,
    createdAt: (sentence) => sentence.createdAt,
    updatedAt: (sentence) => sentence.updatedAt,
  };
}

export function readingHelp(profileId: string, textId: string): StoredDocument<ReadingHelp> {
  return { key: `reading_help_${profileId}_${textId}`, schema: readingHelpSchema };
}

const helpedTextsSchema = z.object({ textIds: z.array(z.string()) });

/** The texts whose help is kept, oldest first. */
export function helpedTexts(profileId: string): StoredDocument<{ textIds: string[] }> {
  return { key: `reading_help_${profileId}`, schema: helpedTextsSchema };
}

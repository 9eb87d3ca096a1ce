import { AparteError } from '@/lib/core/errors';
import { coded } from '@/lib/i18n/english';
import type { Collection, Identified } from './collection';
import { correctionHistory } from './correction-history';
import type { StoredDocument } from './document';
import { conversationList, courses, ownScenes, settingsDocument } from './documents';
import { MEMORY_COLLECTIONS } from './memory-documents';
import { explainedSentences } from './reading-documents';
import { savedWords } from './saved-words';
import { voiceSettingsDocument } from './voice-documents';

/** The lists of a profile that a backup holds, each under the name of its `field`. */
export function portableLists(profileId: string): Collection<Identified>[] {
  return [
    correctionHistory,
    conversationList,
    savedWords,
    ownScenes,
    courses,
    explainedSentences,
    ...MEMORY_COLLECTIONS,
  ].map((collection) => collection(profileId));
}

export function listNamed(profileId: string, name: string): Collection<Identified> {
  const collection = portableLists(profileId).find(({ field }) => field === name);
  if (!collection) throw new AparteError('bad_request', coded('errors.unknownList'));
  return collection;
}

/** The settings that a backup holds, each under the name of its key. API keys are not among them. */
export const PORTABLE_SETTINGS: StoredDocument<unknown>[] = [
  settingsDocument,
  voiceSettingsDocument,
];

import { SCENARIOS } from '@/lib/content/scenarios';
import { entryOf, refOf, type Conversation } from '@/lib/core/conversation';
import type { CorrectionRecord } from '@/lib/core/correction';
import { learnerMessage } from '@/lib/core/message';
import type { Profile } from '@/lib/core/profile';
import type { Settings } from '@/lib/core/settings';
import { NO_USAGE } from '@/lib/core/usage';
import { putItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { conversationDocument, conversationList, rosterDocument } from '@/lib/storage/documents';
import type { Store } from '@/lib/storage/store';
import { SAMPLE_PROFILE } from './sample-corrections';

/** A conversation in which the learner said something at each of these minutes past noon. */
export function sampleConversation(
  id: string,
  minutes: number[],
  changes: Partial<Conversation> = {},
): Conversation {
  const at = (minute: number) => new Date(Date.UTC(2026, 0, 1, 12, minute)).toISOString();
  return {
    id,
    profileId: SAMPLE_PROFILE.id,
    startedAt: at(0),
    updatedAt: at(Math.max(0, ...minutes)),
    scenario: SCENARIOS[0]!,
    origin: { kind: 'library' },
    personaName: 'Lucía',
    level: 'A2',
    tutor: 'model',
    script: null,
    phase: 'roleplay',
    difficulty: 0,
    goalsMet: [],
    messages: minutes.map((minute) =>
      learnerMessage({ id: `msg_${minute}`, at: at(minute) }, `Frase ${minute}`),
    ),
    pending: null,
    pendingRetry: null,
    lastDecision: null,
    quiz: null,
    usage: NO_USAGE,
    ...changes,
  };
}

export function settingsFor(baseUrl: string): Settings {
  return {
    tutor: { kind: 'server', provider: 'custom', baseUrl, model: 'tutor' },
    verifier: null,
    detectProseCorrections: true,
    showDueBadge: false,
  };
}

interface Learner {
  profile?: Profile;
  corrections?: CorrectionRecord[];
  conversations?: Conversation[];
}

/** Stores a profile, if it is new, and adds to what it owns. */
export function storeLearner(
  store: Store,
  { profile = SAMPLE_PROFILE, corrections = [], conversations = [] }: Learner,
): Promise<void> {
  return store.transact(async (transaction) => {
    const { profiles = [] } = (await transaction.get(rosterDocument)) ?? {};
    if (!profiles.some(({ id }) => id === profile.id)) {
      transaction.put(rosterDocument, { profiles: [...profiles, profile], activeId: profile.id });
    }
    await putItems(transaction, correctionHistory(profile.id), corrections);
    await putItems(transaction, conversationList(profile.id), conversations.map(entryOf));
    for (const each of conversations) transaction.put(conversationDocument(refOf(each)), each);
  });
}

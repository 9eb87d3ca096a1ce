import { ANKI_KINDS } from '@/lib/core/anki/sending';
import type { ConversationRef } from '@/lib/core/conversation';
import { CARD_KINDS } from '@/lib/core/review/card';
import {
  ankiAddressDocument,
  ankiSentDocument,
  ankiStateDocument,
} from '@/lib/storage/anki-documents';
import { answerCache } from '@/lib/storage/answer-cache';
import { clockDocument } from '@/lib/storage/clock-document';
import { keyCoverage, keyShard } from '@/lib/storage/collection-keys';
import { correctionHistory } from '@/lib/storage/correction-history';
import type { StoredDocument } from '@/lib/storage/document';
import * as main from '@/lib/storage/documents';
import { lastImport } from '@/lib/storage/last-import';
import { MARK_SOURCES, markedSitesDocument, markLines } from '@/lib/storage/mark-documents';
import * as memory from '@/lib/storage/memory-documents';
import { apiKeysDocument, workaroundsDocument } from '@/lib/storage/model-documents';
import { conversationHead, messagePage } from '@/lib/storage/paging/message-pages';
import { headDocument, indexDocument, pageDocument } from '@/lib/storage/paging/pages';
import { stagingDocument } from '@/lib/storage/paging/staging-document';
import { explainedSentences, helpedTexts, readingHelp } from '@/lib/storage/reading-documents';
import { stagedConversationDocument } from '@/lib/storage/restore-staging';
import { savedWords } from '@/lib/storage/saved-words';
import { setAsideDocument } from '@/lib/storage/set-aside';
import { verificationCache } from '@/lib/storage/verification-cache';
import { voiceSettingsDocument } from '@/lib/storage/voice-documents';
import { withdrawnFixes } from '@/lib/storage/withdrawn-fixes';

/** Every stored format by its name in `lib/storage`, filled in with the ids that `key` holds. */
export function formatsFor(key: string): Record<string, StoredDocument<unknown>[]> {
  const profileId = /prof_[a-z\d]+/.exec(key)?.[0] ?? '';
  const ref: ConversationRef = { profileId, conversationId: key.split(`${profileId}_`)[1] ?? '' };
  const last = key.split('_').at(-1)!;
  const history = correctionHistory(profileId);
  const words = savedWords(profileId);
  const day = /\d{4}-\d\d-\d\d/.exec(key)?.[0] ?? '';
  const dueLists = CARD_KINDS.map((kind) => memory.dueList(profileId, kind, day));
  const lists = {
    correctionHistory,
    savedWords,
    lastImport,
    conversationList: main.conversationList,
    ownScenes: main.ownScenes,
    courses: main.courses,
    explainedSentences,
    turnNotes: memory.turnNotes,
    learnerFacts: memory.learnerFacts,
    conversationSummaries: memory.conversationSummaries,
    memoryEdits: memory.memoryEdits,
    dayTallies: memory.dayTallies,
    mistakeCards: memory.mistakeCards,
    wordCards: memory.wordCards,
    recoveries: memory.recoveries,
  };
  return {
    ...Object.fromEntries(
      Object.entries(lists).map(([name, list]) => [name, [headDocument(list(profileId))]]),
    ),
    reviewLogs: CARD_KINDS.map((kind) => headDocument(memory.reviewLogs(profileId, kind))),
    pageDocument: [
      history,
      words,
      memory.mistakeCards(profileId),
      memory.wordCards(profileId),
      ...dueLists,
    ].map((list) => pageDocument(list, Number(last))),
    indexDocument: [indexDocument(history, Number(last))],
    rosterDocument: [main.rosterDocument],
    settingsDocument: [main.settingsDocument],
    jobsDocument: [main.jobsDocument],
    conversationDocument: [conversationHead(main.conversationDocument(ref).key)],
    draftDocument: [main.draftDocument(ref)],
    overviewDocument: [memory.overviewDocument(profileId)],
    digestDocument: [memory.digestDocument(profileId)],
    latestRepeatsDocument: [memory.latestRepeatsDocument(profileId, Number(last))],
    dueCountsDocument: [memory.dueCountsDocument(profileId)],
    dueList: dueLists.map(headDocument),
    keyCoverage: [keyCoverage(words.key)],
    keyShard: [keyShard(words.key, Number(last))],
    messagePage: [messagePage(/^messages_of_(.+)_/.exec(key)?.[1] ?? '', Number(last))],
    readingHelp: [readingHelp(profileId, last)],
    helpedTexts: [helpedTexts(profileId)],
    markLines: MARK_SOURCES.map((source) => markLines(profileId, source)),
    markedSitesDocument: [markedSitesDocument],
    ankiAddressDocument: [ankiAddressDocument],
    ankiStateDocument: ANKI_KINDS.map((kind) => ankiStateDocument({ profileId, kind })),
    ankiSentDocument: ANKI_KINDS.map((kind) => ankiSentDocument({ profileId, kind }, last)),
    answerCache: [answerCache(profileId)],
    verificationCache: [verificationCache(profileId)],
    withdrawnFixes: [withdrawnFixes(profileId)],
    voiceSettingsDocument: [voiceSettingsDocument],
    apiKeysDocument: [apiKeysDocument],
    workaroundsDocument: [workaroundsDocument],
    stagingDocument: [stagingDocument],
    stagedConversationDocument: [stagedConversationDocument({ ...ref, isCopy: true })],
    clockDocument: [clockDocument],
    setAsideDocument: [setAsideDocument],
  };
}

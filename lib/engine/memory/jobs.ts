import type { TaskOf } from '@/lib/core/job';
import { emptyOverview } from '@/lib/core/memory/overview';
import { forgottenUntil } from '@/lib/core/memory/records';
import { reworded, summarise } from '@/lib/core/memory/summary';
import { findTurn, isTurn, turnIdOf } from '@/lib/core/memory/turn-note';
import { findItem } from '@/lib/storage/collection';
import { indexKeys } from '@/lib/storage/collection-keys';
import { putItems } from '@/lib/storage/collection-writes';
import { conversationDocument } from '@/lib/storage/documents';
import { conversationSummaries, overviewDocument, turnNotes } from '@/lib/storage/memory-documents';
import { draftWrites } from '@/lib/storage/piecemeal';
import { wordsByLemma } from '@/lib/storage/saved-words';
import type { Store } from '@/lib/storage/store';
import { findProfile, requireProfile } from '../lookup';
import type { Ports } from '../ports';
import { updateWordCards } from '../review/update-word-cards';
import { batchesOf } from '../words/batches';
import { refreshDigest } from './digest';
import { memoryOf, readOverview, type Memory } from './memory';
import { noteTurn } from './note-turn';
import { openMemory, transactWithMemory, withMemoryLock } from './open-memory';
import { rebuild } from './rebuild';
import { rememberFacts } from './remember-facts';
import { retractUses } from './retract-uses';
import { readSourcesAhead } from './sources';
import { updateMistake } from './update-mistake';

/** One transaction, so a failed one has changed nothing and can simply run again. */
function inMemory(
  ports: Ports,
  profileId: string,
  work: (memory: Memory) => Promise<void>,
): Promise<void> {
  return transactWithMemory(ports.store, async (transaction) => {
    const profile = await findProfile(transaction, profileId);
    if (profile) await work(await openMemory(ports, transaction, profile));
  });
}

export async function rememberTurn(ports: Ports, task: TaskOf<'remember-turn'>): Promise<void> {
  const learner = await findProfile(ports.store, task.profileId);
  // Without its dictionary, a turn is still worth remembering.
  const lexicon = learner ? await ports.lexiconFor(learner.language).catch(() => null) : null;
  return inMemory(ports, task.profileId, async (memory) => {
    const { transaction, profile } = memory;
    const conversation = await transaction.get(conversationDocument(task));
    const turn = conversation && findTurn(conversation, task.messageId, profile.language);
    if (!turn) return;
    const { edits } = await readOverview(memory);
    const forgotten = turn.message.at <= forgottenUntil(edits);
    // A question is no turn to count, but may still tell something of the learner.
    if (!forgotten && !isTurn(turn.message) && task.facts.length > 0) {
      return rememberFacts(ports, memory, turn, task.facts);
    }
    if (forgotten || (await findItem(transaction, turnNotes(profile.id), turnIdOf(turn)))) return;

    await noteTurn(memory, turn, lexicon);
    await rememberFacts(ports, memory, turn, task.facts);
    await refreshDigest(memory, 'teaching');
  });
}

export function rememberConversation(
  ports: Ports,
  task: TaskOf<'remember-conversation'>,
): Promise<void> {
  return inMemory(ports, task.profileId, async (memory) => {
    const { transaction, profile } = memory;
    const summaries = conversationSummaries(profile.id);
    const conversation = await transaction.get(conversationDocument(task));
    const until = forgottenUntil((await readOverview(memory)).edits);
    // A free conversation may be summarised days after it was left.
    const leftAt = conversation?.origin.kind === 'free' && conversation.messages.at(-1)?.at;
    const day = leftAt ? memory.dayOf(leftAt) : memory.today;
    const summary = conversation && summarise(conversation, memory.at, day, until);
    if (!summary) return;
    const known = await findItem(transaction, summaries, summary.id);
    const latest = known?.edited ? reworded(summary, known.text, memory.at) : summary;
    const dates = known && { at: known.at, day: known.day };
    await putItems(transaction, summaries, [{ ...latest, ...dates }]);
    await refreshDigest(memory, 'summaries');
  });
}

export function reconcileCorrection(
  ports: Ports,
  task: TaskOf<'reconcile-correction'>,
): Promise<void> {
  return inMemory(ports, task.profileId, async (memory) => {
    await retractUses(memory, task.correctionId);
    await updateMistake(memory, task.correctionId);
    await refreshDigest(memory, 'teaching');
  });
}

async function indexWords(store: Store, profileId: string): Promise<void> {
  const hasMore = await store.transact(async (transaction) => {
    const profile = await findProfile(transaction, profileId);
    return profile ? indexKeys(transaction, wordsByLemma(profileId, profile.language)) : false;
  });
  if (hasMore) await indexWords(store, profileId);
}

/** Many words go a few at a time, so that saving can go on in between. */
export async function reconcileWords(
  ports: Ports,
  { profileId, wordIds }: TaskOf<'reconcile-words'>,
): Promise<void> {
  for (const batch of batchesOf(wordIds)) {
    await inMemory(ports, profileId, async (memory) => {
      await updateWordCards(memory, batch);
      await refreshDigest(memory, 'words');
    });
  }
  await indexWords(ports.store, profileId);
}

/** Holds back only other changes to memory, and those only once the sources have been read. */
export async function rebuildMemory(
  ports: Ports,
  { profileId }: TaskOf<'rebuild-memory'>,
): Promise<void> {
  const { store } = ports;
  const readSources = await readSourcesAhead(ports, profileId);
  await withMemoryLock(store, async () => {
    const profile = await findProfile(store, profileId);
    if (!profile) return;
    // What changes after this has a job of its own, which runs next.
    const sources = await store.transact((transaction) => readSources(transaction, profile));
    const stored = overviewDocument(profileId);
    let overview = emptyOverview();
    const pieces = await draftWrites(store, async (draft) => {
      const memory = memoryOf(ports, draft, profile);
      await rebuild(memory, async () => sources);
      overview = await readOverview(memory);
    });
    for (const [position, write] of pieces.entries()) {
      await store.transact(async (transaction) => {
        await requireProfile(transaction, profileId);
        write(transaction);
        // Until the last piece has landed, a stopped worker leaves memory to be worked out afresh.
        const isLast = position === pieces.length - 1;
        transaction.put(stored, isLast ? overview : { ...overview, outdated: true });
      });
    }
  });
  await indexWords(store, profileId);
}

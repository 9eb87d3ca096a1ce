import { deleted } from '@/lib/core/course/course';
import { AparteError } from '@/lib/core/errors';
import type { Amendment } from '@/lib/core/memory/amendment';
import { contradicts } from '@/lib/core/memory/contradiction';
import {
  eraseFacts,
  hasQuotes,
  withoutDoubt,
  withoutQuotes,
  withoutSentence,
} from '@/lib/core/memory/erase';
import { fingerprint, type Fact } from '@/lib/core/memory/records';
import { reworded } from '@/lib/core/memory/summary';
import { CARD_KINDS, type CardKind } from '@/lib/core/review/card';
import { withTexts } from '@/lib/i18n/coded-text';
import { coded } from '@/lib/i18n/english';
import { findItem, readAll } from '@/lib/storage/collection';
import { putItems, removeItems } from '@/lib/storage/collection-writes';
import { courses } from '@/lib/storage/documents';
import {
  conversationSummaries,
  learnerFacts,
  memoryEdits,
  mistakeCards,
  overviewDocument,
  reviewLogs,
  turnNotes,
} from '@/lib/storage/memory-documents';
import type { Ports } from '../ports';
import { refreshDigest } from './digest';
import { readOverview, type Memory } from './memory';
import { changeMemory } from './open-memory';
import { rebuild } from './rebuild';
import { readSourcesAhead } from './sources';

async function eraseConcept(memory: Memory, concept: string): Promise<void> {
  const { transaction, profile } = memory;
  const cards = (await readAll(transaction, mistakeCards(profile.id))).filter(
    (card) => card.concept === concept,
  );
  await eraseQuotes(memory, 'mistake', new Set(cards.map(({ id }) => id)));
  const turns = await readAll(transaction, turnNotes(profile.id));
  const erased = turns
    .filter(({ uses }) => uses.some((use) => use.concept === concept))
    .map((turn) => ({ ...turn, uses: turn.uses.filter((use) => use.concept !== concept) }));
  await putItems(transaction, turnNotes(profile.id), erased);
}

async function eraseQuotes(
  { transaction, profile, at }: Memory,
  kind: CardKind,
  ids?: ReadonlySet<string>,
): Promise<void> {
  const logs = reviewLogs(profile.id, kind);
  const erased = (await readAll(transaction, logs))
    .filter((log) => (ids?.has(log.id) ?? true) && hasQuotes(log))
    .map((log) => ({ ...withoutQuotes(log, at), updatedAt: at }));
  await putItems(transaction, logs, erased);
}

/** Conversations, corrections and saved words are not memory's to delete, so they stay. */
async function eraseEverything(memory: Memory): Promise<void> {
  const { transaction, at } = memory;
  const { id } = memory.profile;
  for (const kind of CARD_KINDS) await eraseQuotes(memory, kind);
  for (const collection of [turnNotes(id), memoryEdits(id)] as const) {
    const items = await readAll<{ id: string }>(transaction, collection);
    await removeItems<{ id: string }>(
      transaction,
      collection,
      items.map((item) => item.id),
    );
  }
  const facts = await readAll(transaction, learnerFacts(id));
  const summaries = await readAll(transaction, conversationSummaries(id));
  await putItems(transaction, learnerFacts(id), eraseFacts(facts, facts, at));
  await putItems(
    transaction,
    conversationSummaries(id),
    summaries.map((old) => reworded(old, '', at)),
  );
  const goals = await readAll(transaction, courses(id));
  await putItems(
    transaction,
    courses(id),
    goals.map((course) => deleted(course, at)),
  );
}

export async function amendMemory(
  ports: Ports,
  { profileId, amendment }: { profileId: string; amendment: Amendment },
): Promise<void> {
  const { kind, target } = amendment;
  const needsRebuild = kind === 'forget-concept' || kind === 'forget-everything';
  const readSources = needsRebuild ? await readSourcesAhead(ports, profileId) : null;
  return changeMemory(ports, profileId, async (memory) => {
    const { transaction, at, today } = memory;
    if (kind === 'forget-concept') await eraseConcept(memory, target);
    if (kind === 'forget-everything') {
      await eraseEverything(memory);
      const isOfMemory = new RegExp(`^set_aside_(memory_\\w+|courses)_${profileId}_`);
      for (const key of await ports.store.keys()) if (isOfMemory.test(key)) transaction.remove(key);
    }
    await putItems(transaction, memoryEdits(profileId), [
      { id: `${kind}_${fingerprint(target)}`, at, day: today, amendment },
    ]);
    if (readSources) return rebuild(memory, readSources);

    const edits = await readAll(transaction, memoryEdits(profileId));
    transaction.put(overviewDocument(profileId), { ...(await readOverview(memory)), edits });
    await refreshDigest(memory, 'teaching');
  });
}

function gone(): AparteError {
  return new AparteError('not_found', coded('memory.error.gone'));
}

export function editFact(
  ports: Ports,
  {
    profileId,
    id,
    text,
    isTrue,
  }: { profileId: string; id: string | null; text: string; isTrue: boolean },
): Promise<void> {
  return changeMemory(ports, profileId, async (memory) => {
    const { transaction, at } = memory;
    if (id === null && text === '')
      throw new AparteError('bad_request', coded('memory.error.empty'));
    const facts = learnerFacts(profileId);
    const all = await readAll(transaction, facts);
    const fact: Fact | undefined =
      id === null
        ? { id: ports.newId('fact'), at, updatedAt: at, text, role: null }
        : all.find((each) => each.id === id);
    if (!fact) throw gone();
    if (text === '') {
      await putItems(transaction, facts, eraseFacts(all, [fact], at));
    } else {
      const role = isTrue ? null : fact.role;
      const untrue = all.filter(
        (other) => other !== fact && other.role === role && contradicts(text, other.text),
      );
      const kept = withoutDoubt(text === fact.text ? fact : withoutSentence(fact));
      await putItems(transaction, facts, [
        ...eraseFacts(all, untrue, at),
        { ...(isTrue ? withTexts(kept, { role: null }) : kept), text, updatedAt: at },
      ]);
    }
    await refreshDigest(memory, 'facts');
  });
}

export function editSummary(
  ports: Ports,
  { profileId, id, text }: { profileId: string; id: string; text: string },
): Promise<void> {
  return changeMemory(ports, profileId, async (memory) => {
    const summaries = conversationSummaries(profileId);
    const summary = await findItem(memory.transaction, summaries, id);
    if (!summary) throw gone();
    await putItems(memory.transaction, summaries, [reworded(summary, text, memory.at)]);
    await refreshDigest(memory, 'summaries');
  });
}

import { AparteError } from '@/lib/core/errors';
import { shortTitle } from '@/lib/core/page/excerpt';
import { webAddress } from '@/lib/core/page/page-text';
import { MAX_SENTENCE_LENGTH, type ExplainedSentence } from '@/lib/core/reading/sentence';
import type { PageLink } from '@/lib/core/scenario';
import { EMPTY_THREAD, type SentenceRef } from '@/lib/core/teacher/thread';
import { coded } from '@/lib/i18n/english';
import { findItem, readNewest } from '@/lib/storage/collection';
import { appendItems, removeItems } from '@/lib/storage/collection-writes';
import { explainedSentences } from '@/lib/storage/reading-documents';
import type { Reader } from '@/lib/storage/store';
import { requireProfile } from '../lookup';
import type { Ports } from '../ports';

/** How far back a sentence is looked for before it is explained afresh. */
const RECALLED = 500;

export async function requireSentence(
  reader: Reader,
  { profileId, sentenceId }: SentenceRef,
): Promise<ExplainedSentence> {
  const sentence = await findItem(reader, explainedSentences(profileId), sentenceId);
  if (!sentence) throw new AparteError('not_found', coded('teacher.practice.gone'));
  return sentence;
}

/** Makes a sentence the subject of a thread, or finds the one that it has. Nothing is sent. */
export async function openSentence(
  ports: Ports,
  { profileId, text: selected, page }: { profileId: string; text: string; page: PageLink },
): Promise<SentenceRef> {
  const text = selected.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (!/\p{L}/u.test(text) || text.length > MAX_SENTENCE_LENGTH) {
    throw new AparteError('bad_request', coded('reading.sentence.selectOne'));
  }
  return ports.store.transact(async (transaction) => {
    await requireProfile(transaction, profileId);
    const list = explainedSentences(profileId);
    const recent = await readNewest(transaction, list, RECALLED);
    const known = recent.find((sentence) => sentence.text === text);
    if (known) return { profileId, sentenceId: known.id };
    const [id, now] = [ports.newId('sent'), ports.now().toISOString()];
    const link = { title: shortTitle(page.title), url: webAddress(page.url) };
    await appendItems(transaction, list, [
      { id, createdAt: now, updatedAt: now, text, page: link, thread: EMPTY_THREAD },
    ]);
    return { profileId, sentenceId: id };
  });
}

export function deleteSentence(
  ports: Ports,
  { profileId, sentenceId }: SentenceRef,
): Promise<void> {
  return ports.store.transact(async (transaction) => {
    await requireProfile(transaction, profileId);
    await removeItems(transaction, explainedSentences(profileId), [sentenceId]);
  });
}

import {
  isAwaitingCheck,
  isWithdrawn,
  type CorrectionRecord,
  type ProposedCorrection,
} from '@/lib/core/correction';
import type { LearnerMessage, Mark } from '@/lib/core/message';
import { pageOf } from '@/lib/core/scenario';
import { sentencesAround } from '@/lib/core/session/retry';
import { readHead } from '@/lib/storage/collection';
import { appendItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import type { Scene } from '../conversation/change';
import { enqueue } from '../jobs/enqueue';

/** The same correction again within this time is an echo, not a second mistake. */
const DUPLICATE_WINDOW_MS = 30_000;

/** A spoken correction may name words that the transcript lacks. */
type Found = Omit<ProposedCorrection, 'start'> & { start: number | null };

function identity(original: string, corrected: string, type: string): string {
  const plain = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\p{P}\s]+/gu, ' ')
      .trim();
  return JSON.stringify([plain(original), plain(corrected), type]);
}

function newRecord(
  { ports, profile, conversation }: Scene,
  message: LearnerMessage,
  { start, original, corrected, type, concept, hint, source, rule }: Found,
): CorrectionRecord {
  const now = ports.now().toISOString();
  const sentence =
    start === null
      ? { start: 0, text: message.text || original }
      : sentencesAround(message.text, [{ start, original, corrected }], profile.language);
  const byRule = source === 'rule';
  return {
    id: ports.newId('corr'),
    timestamp: now,
    updated_at: now,
    session_id: conversation.id,
    message_id: message.id,
    language: profile.language,
    original,
    corrected,
    sentence: sentence.text,
    offset: start === null ? null : start - sentence.start,
    correction_type: type,
    concept,
    hint,
    source,
    page: pageOf(conversation.origin),
    status: byRule ? 'verified' : 'detected',
    verdict: byRule ? 'confirmed' : null,
    rule,
    category: null,
    confidence: null,
    regional_note: null,
    replaced_fix: null,
    model: null,
    verified_at: byRule ? now : null,
    error: null,
    user_feedback: null,
    second_opinion: null,
  };
}

/**
 * Stores a record for each distinct correction and queues its check. Returns one mark for each
 * of `found`, in order, for the caller to put on the message.
 */
export async function recordCorrections(
  scene: Scene,
  message: LearnerMessage,
  found: readonly Found[],
): Promise<Mark[]> {
  if (found.length === 0) return [];
  const { ports, transaction, profile, conversation } = scene;
  const history = correctionHistory(profile.id);
  const since = new Date(ports.now().getTime() - DUPLICATE_WINDOW_MS).toISOString();
  const recent = new Map(
    (await readHead(transaction, history)).items
      .filter((record) => record.session_id === conversation.id && record.timestamp >= since)
      .map((record) => [
        identity(record.original, record.replaced_fix ?? record.corrected, record.correction_type),
        record,
      ]),
  );
  const added: CorrectionRecord[] = [];
  const marks = found.map((correction): Mark => {
    const { start, original, hint } = correction;
    const key = identity(original, correction.corrected, correction.type);
    const record = recent.get(key) ?? newRecord(scene, message, correction);
    if (!recent.has(key)) added.push(record);
    recent.set(key, record);
    const corrected = record.replaced_fix === null ? correction.corrected : record.corrected;
    return { id: record.id, start, original, corrected, hint, withdrawn: isWithdrawn(record) };
  });

  await appendItems(transaction, history, added);
  for (const record of added) {
    const task = { profileId: profile.id, correctionId: record.id };
    await enqueue(ports, transaction, {
      kind: isAwaitingCheck(record) ? 'verify' : 'reconcile-correction',
      ...task,
    });
    ports.announce({
      event: 'tool.log_correction.detected',
      profileId: profile.id,
      correction_id: record.id,
    });
  }
  return marks;
}

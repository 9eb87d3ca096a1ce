import type { Conversation } from '@/lib/core/conversation';
import { isWithdrawn, type CorrectionRecord } from '@/lib/core/correction';
import { AparteError } from '@/lib/core/errors';
import { asideMessage } from '@/lib/core/message';
import { withUsage } from '@/lib/core/session/cost';
import { quote } from '@/lib/core/session/hints';
import { findLearnerMessage, withMessages } from '@/lib/core/session/messages';
import { retryTarget } from '@/lib/core/session/retry';
import { NO_USAGE, type Usage } from '@/lib/core/usage';
import { findItem } from '@/lib/storage/collection';
import { putItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { conversationDocument } from '@/lib/storage/documents';
import type { Reader } from '@/lib/storage/store';
import { stamp, type Scene } from '../conversation/change';
import { endRetry } from '../conversation/retry';
import { saveConversation } from '../conversation/save';
import { enqueue } from '../jobs/enqueue';
import { requireProfile } from '../lookup';
import type { Ports } from '../ports';

export interface CorrectionRef {
  profileId: string;
  correctionId: string;
}

export async function requireRecord(reader: Reader, ref: CorrectionRef): Promise<CorrectionRecord> {
  const record = await findItem(reader, correctionHistory(ref.profileId), ref.correctionId);
  if (!record) throw new AparteError('not_found', 'That correction no longer exists.');
  return record;
}

function whyLifted({ original, corrected, verdict, user_feedback }: CorrectionRecord): string {
  if (user_feedback === 'disagree') return 'You disagreed, so this correction is withdrawn.';
  return verdict === 'overturned'
    ? `You were right: a second check found nothing wrong with ${quote(original)}.`
    : `Both are fine: a second check allows ${quote(original)} as well as ${quote(corrected)}.`;
}

/** Brings the bubble and any open retry into line with a changed record. */
async function followRecord(scene: Scene, record: CorrectionRecord): Promise<Conversation> {
  const withdrawn = isWithdrawn(record);
  const newFix = record.replaced_fix === null ? {} : { corrected: record.corrected };
  const messages = scene.conversation.messages.map((message) =>
    message.role === 'learner'
      ? {
          ...message,
          marks: message.marks.map((mark) =>
            mark.id === record.id ? { ...mark, ...newFix, withdrawn } : mark,
          ),
        }
      : message,
  );
  let conversation = { ...scene.conversation, messages };
  const retry = conversation.pendingRetry;
  const message = retry && findLearnerMessage(conversation, retry.messageId);
  if (!retry?.correctionIds.includes(record.id) || !message) return conversation;

  const target = retryTarget(message, retry.correctionIds, record.language);
  if (target?.expected !== retry.expected) {
    const why = withdrawn ? whyLifted(record) : 'A second check found a better fix. Use that one.';
    conversation = withMessages(conversation, asideMessage(stamp(scene.ports), 'notice', why));
  }
  return target
    ? { ...conversation, pendingRetry: { ...retry, ...target } }
    : endRetry({ ...scene, conversation }, retry);
}

/** Changes a record and all that follows from it, in one write. `usage` is what the change cost. */
export function changeRecord(
  ports: Ports,
  ref: CorrectionRef,
  change: (record: CorrectionRecord) => Partial<CorrectionRecord>,
  usage?: Usage,
): Promise<CorrectionRecord> {
  const { profileId, correctionId } = ref;
  return ports.store.transact(async (transaction) => {
    const [profile, before] = await Promise.all([
      requireProfile(transaction, profileId),
      requireRecord(transaction, ref),
    ]);
    const record = { ...before, ...change(before), updated_at: ports.now().toISOString() };
    await putItems(transaction, correctionHistory(profileId), [record]);

    const judged =
      record.verdict !== before.verdict || record.user_feedback !== before.user_feedback;
    if (judged)
      await enqueue(ports, transaction, { kind: 'reconcile-correction', profileId, correctionId });
    if (!judged && !usage) return record;
    const conversation = await transaction.get(
      conversationDocument({ profileId, conversationId: record.session_id }),
    );
    if (conversation) {
      const followed = await followRecord({ ports, transaction, profile, conversation }, record);
      await saveConversation(ports, transaction, withUsage(followed, usage ?? NO_USAGE));
    }
    return record;
  });
}

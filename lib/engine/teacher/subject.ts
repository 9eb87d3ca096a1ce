import type { Conversation, ConversationRef } from '@/lib/core/conversation';
import { withUsage } from '@/lib/core/conversation/cost';
import { withMessageChanged } from '@/lib/core/conversation/messages';
import { isWithdrawn, ruleOf } from '@/lib/core/correction';
import { correctedSentence } from '@/lib/core/corrections/corrected-sentence';
import { clipEnd } from '@/lib/core/memory/clip';
import { dialogueOf } from '@/lib/core/prompt/turn-prompt';
import { EMPTY_THREAD, type Subject, type Thread } from '@/lib/core/teacher/thread';
import type { Usage } from '@/lib/core/usage';
import { textIn } from '@/lib/i18n/coded-text';
import { inEnglish } from '@/lib/i18n/english';
import { putItems } from '@/lib/storage/collection-writes';
import { conversationDocument } from '@/lib/storage/documents';
import { explainedSentences } from '@/lib/storage/reading-documents';
import { readSiblings } from '@/lib/storage/siblings';
import type { Reader } from '@/lib/storage/store';
import { changeConversation } from '../conversation/change';
import { requireRecord, saveChanges } from '../corrections/change';
import { requireConversation, requireLine } from '../lookup';
import type { Ports } from '../ports';
import { requireSentence } from '../reading/sentences';

export interface OpenSubject {
  thread: Thread;
  /** What a model is told of it. */
  about: Record<string, unknown>;
  /** The conversation whose cost its calls add to. It may be gone, and a page's sentence has none. */
  payer: ConversationRef | null;
}

/** Where a message was said, to whom, and in answer to what. */
export function surroundings(
  { scenario, messages }: Conversation,
  messageId: string | null,
): Record<string, unknown> {
  const position = messages.findIndex(({ id }) => id === messageId);
  const before = dialogueOf(messages.slice(0, Math.max(0, position))).findLast(
    ({ role, type }) => role !== messages[position]?.role && type !== 'question',
  );
  return {
    scene: scenario.setting,
    talking_to: scenario.role,
    line_before: before && clipEnd(before.text, 500),
  };
}

export async function openSubject(reader: Reader, subject: Subject): Promise<OpenSubject> {
  if ('sentenceId' in subject) {
    const { text, page, thread } = await requireSentence(reader, subject);
    return { thread, about: { page_title: page.title, line: text }, payer: null };
  }
  if ('messageId' in subject) {
    const conversation = await requireConversation(reader, subject);
    const { text, id, thread = EMPTY_THREAD } = requireLine(conversation, subject.messageId);
    return { thread, about: { ...surroundings(conversation, id), line: text }, payer: subject };
  }
  const { profileId } = subject;
  const record = await requireRecord(reader, subject);
  const payer = { profileId, conversationId: record.session_id };
  const conversation = await reader.get(conversationDocument(payer));
  const about = {
    ...(conversation && surroundings(conversation, record.message_id)),
    learner_wrote: record.sentence,
    correction: { original: record.original, corrected: record.corrected },
    corrected_sentence: correctedSentence(record, await readSiblings(reader, profileId, record.id)),
    rule_shown: inEnglish(ruleOf(record) ?? textIn(record, 'hint')),
    second_check: record.verdict,
    withdrawn: isWithdrawn(record),
  };
  return { thread: record.thread ?? EMPTY_THREAD, about, payer };
}

/** Stores a change to the thread as it stands now, with what the change cost. */
export function changeThread(
  ports: Ports,
  subject: Subject,
  change: (thread: Thread) => Thread,
  usage: Usage,
): Promise<void> {
  if ('messageId' in subject) {
    return changeConversation(ports, subject, ({ conversation }) => {
      const line = requireLine(conversation, subject.messageId);
      const thread = change(line.thread ?? EMPTY_THREAD);
      return withMessageChanged(withUsage(conversation, usage), { ...line, thread });
    });
  }
  return ports.store.transact(async (transaction) => {
    if ('sentenceId' in subject) {
      const sentence = await requireSentence(transaction, subject);
      return putItems(transaction, explainedSentences(subject.profileId), [
        { ...sentence, thread: change(sentence.thread), updatedAt: ports.now().toISOString() },
      ]);
    }
    const before = await requireRecord(transaction, subject);
    const record = { ...before, thread: change(before.thread ?? EMPTY_THREAD) };
    await saveChanges(ports, transaction, subject.profileId, [{ before, record }], usage);
  });
}

import type { CorrectionRecord } from '@/lib/core/correction';
import { MAX_MESSAGE_LENGTH } from '@/lib/core/message';
import type { Profile } from '@/lib/core/profile';
import { conversationDocument } from '@/lib/storage/documents';
import type { Reader } from '@/lib/storage/store';

/** The tutor's line that the learner was answering. Nothing later: it could show the fix. */
export async function precedingLines(
  reader: Reader,
  profile: Profile,
  record: CorrectionRecord,
): Promise<string[]> {
  const ref = { profileId: profile.id, conversationId: record.session_id };
  const messages = (await reader.get(conversationDocument(ref)))?.messages ?? [];
  const position = messages.findIndex(({ id }) => id === record.message_id);
  const line = messages.slice(0, Math.max(0, position)).findLast(({ role }) => role === 'tutor');
  return line ? [line.text.slice(0, MAX_MESSAGE_LENGTH)] : [];
}

export function languagesOf({ language, variety, explanationLanguage }: Profile): {
  language: string;
  variety: string;
  explanation_language: string;
} {
  return { language, variety, explanation_language: explanationLanguage };
}

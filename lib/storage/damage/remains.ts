import type { Conversation } from '@/lib/core/conversation';
import { readNewest } from '../collection';
import { correctionHistory } from '../correction-history';
import { conversationDocument, conversationList, rosterDocument } from '../documents';
import { formerKey } from '../set-aside';
import { readSetAsideValues } from '../set-aside-values';
import type { AreaReader } from '../store';

const CONVERSATIONS_READ = 5;

/** What tells of a profile that is not on the roster. */
export async function readRemains(
  reader: AreaReader,
  profileId: string,
  keys: readonly string[],
): Promise<{
  rosters: unknown[];
  corrections: { language: string }[];
  conversations: Conversation[];
}> {
  const earlier = keys.filter((key) => formerKey(key) === rosterDocument.key);
  const entries = await readNewest(reader, conversationList(profileId), CONVERSATIONS_READ);
  const conversations = await Promise.all(
    entries.map(({ id }) => reader.get(conversationDocument({ profileId, conversationId: id }))),
  );
  return {
    rosters: Object.values({
      ...(await readSetAsideValues(reader.area, earlier)),
      ...(await reader.area.get([rosterDocument.key])),
    }),
    corrections: await readNewest(reader, correctionHistory(profileId), 1),
    conversations: conversations.filter((each) => each !== undefined),
  };
}

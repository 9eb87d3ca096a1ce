import type { StoredDocument } from './document';
import { conversationDocument, draftDocument, jobsDocument, rosterDocument } from './documents';
import { messagePage } from './paging/message-pages';
import { headDocument, pageDocument } from './paging/pages';
import { PORTABLE_SETTINGS, portableLists } from './portable';
import type { Reader } from './store';

/** The format that belongs under a key. Derived values are left out: they are made again. */
export async function documentAt(
  reader: Reader,
  key: string,
): Promise<StoredDocument<unknown> | undefined> {
  const { profiles = [] } = (await reader.get(rosterDocument)) ?? {};
  const pageNumber = Number(key.split('_').at(-1));
  const candidates: StoredDocument<unknown>[] = [
    rosterDocument,
    jobsDocument,
    ...PORTABLE_SETTINGS,
  ];
  for (const { id: profileId } of profiles) {
    for (const list of portableLists(profileId)) {
      candidates.push(headDocument(list), pageDocument(list, pageNumber));
    }
    const ref = { profileId, conversationId: key.split(`_${profileId}_`)[1] ?? '' };
    const owner = /^messages_of_(.+)_\d+$/.exec(key)?.[1] ?? '';
    candidates.push(conversationDocument(ref), draftDocument(ref), messagePage(owner, pageNumber));
  }
  return candidates.find((stored) => stored.key === key);
}

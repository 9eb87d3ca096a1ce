import { CARD_KINDS } from '@/lib/core/review/card';
import { ownerOf } from './damage/keys';
import type { StoredDocument } from './document';
import { conversationDocument, draftDocument, jobsDocument, rosterDocument } from './documents';
import { markedSitesDocument } from './mark-documents';
import {
  derivedLists,
  digestDocument,
  dueCountsDocument,
  dueList,
  overviewDocument,
} from './memory-documents';
import { messagePage } from './paging/message-pages';
import { headDocument, indexDocument, pageDocument } from './paging/pages';
import { PORTABLE_SETTINGS, portableLists } from './portable';
import { helpedTexts, readingHelp } from './reading-documents';
import { setAsideDocument } from './set-aside';

/** The format of a key that a page may read. */
export function documentAt(key: string): StoredDocument<unknown> | undefined {
  const profileId = ownerOf(key) ?? '';
  const number = Number(key.split('_').at(-1));
  const ref = { profileId, conversationId: key.split(`_${profileId}_`)[1] ?? '' };
  const day = /\d{4}-\d\d-\d\d/.exec(key)?.[0] ?? '';
  const lists = [
    ...portableLists(profileId),
    ...derivedLists(profileId),
    ...CARD_KINDS.map((kind) => dueList(profileId, kind, day)),
  ];
  const candidates: StoredDocument<unknown>[] = [
    rosterDocument,
    jobsDocument,
    setAsideDocument,
    markedSitesDocument,
    ...PORTABLE_SETTINGS,
    ...lists.flatMap((list) => [
      headDocument(list),
      pageDocument(list, number),
      indexDocument(list, number),
    ]),
    conversationDocument(ref),
    draftDocument(ref),
    messagePage(/^messages_of_(.+)_\d+$/.exec(key)?.[1] ?? '', number),
    overviewDocument(profileId),
    digestDocument(profileId),
    dueCountsDocument(profileId),
    helpedTexts(profileId),
    readingHelp(profileId, ref.conversationId),
  ];
  return candidates.find((stored) => stored.key === key);
}

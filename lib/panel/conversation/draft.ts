import { create } from 'zustand';
import type { ConversationRef } from '@/lib/core/conversation';
import { allHeard, heardAfter, mergeDrafts, type Heard } from '@/lib/core/conversation/draft';
import { toFailure, type Failure } from '@/lib/core/errors';
import { learnerMessage, type LearnerMessage } from '@/lib/core/message';
import type { StorageChanges } from '@/lib/storage/chrome-area';
import { decode } from '@/lib/storage/document';
import { draftDocument, type Draft } from '@/lib/storage/documents';
import { afterFirstPaint } from '../first-paint';
import { request } from '../worker';
import { saveNow, saveSoon } from './draft-saver';
import { heldDrafts } from './unsaved-draft';

interface DraftState extends Draft {
  ref: ConversationRef | null;
  /** The message on its way to the worker, shown until storage has it. */
  outgoing: LearnerMessage | null;
  failure: Failure | null;
  /** Whether the text began as a suggestion. */
  suggested: boolean;
  /** Asks the message box to take the focus, with this part selected. */
  selection: { start: number; end: number } | null;
}

const EMPTY: Draft = { text: '', spoken: false };

/** The message box of the open conversation. */
export const useDraft = create<DraftState>(() => ({
  ...EMPTY,
  ref: null,
  outgoing: null,
  failure: null,
  suggested: false,
  selection: null,
}));

/** A send that went unanswered may have been saved, so the same text goes under the same id. */
let unacknowledged: LearnerMessage | null = null;

/** The stored text as it was last seen, then those that this page has sent since. */
let known: string[] = [];
let heard: Heard = [];
/** By conversation, since the box may show another by the time that a send fails. */
const lastTyped = new Map<string, Draft>();

function show(text: string, nowHeard: Heard): void {
  heard = nowHeard;
  useDraft.setState({ text, spoken: heard.length > 0 });
}

function store(): void {
  const { ref, text, spoken } = useDraft.getState();
  if (!ref) return;
  lastTyped.set(ref.conversationId, { text, spoken });
  saveSoon({ ...ref, text, spoken, known }, () => (known = [...known, text]));
}

/** Takes in a text from another page. One that is shown as it came is as spoken as it was there. */
function takeIn(merged: string, other: Draft): void {
  if (merged === useDraft.getState().text) return;
  show(merged, merged === other.text && other.spoken ? allHeard(merged) : []);
}

/** Brings back what was typed in the moment before a page closed. */
async function recover(ref: ConversationRef | null): Promise<void> {
  await afterFirstPaint();
  if (useDraft.getState().ref !== ref) return;
  const wasTypedIn = useDraft.getState().text !== known[0];
  for (const { draft, isOwn, release } of heldDrafts()) {
    if (draft.conversationId === ref?.conversationId) {
      if (isOwn && wasTypedIn) continue;
      takeIn(mergeDrafts(draft.known, draft.text, useDraft.getState().text), draft);
      release();
      store();
      saveNow();
    } else if (!isOwn) {
      request('draft.save', draft).then(release, (error: unknown) => {
        if (toFailure(error).code === 'not_found') release();
      });
    }
  }
}

/** Takes the stored draft when another conversation opens. */
export function adoptDraft(ref: ConversationRef | null, stored: Draft = EMPTY): void {
  if (known.length > 0 && ref?.conversationId === useDraft.getState().ref?.conversationId) return;
  saveNow();
  unacknowledged = null;
  known = [stored.text];
  heard = stored.spoken ? allHeard(stored.text) : [];
  useDraft.setState({
    ...stored,
    ref,
    outgoing: null,
    failure: null,
    suggested: false,
    selection: null,
  });
  recover(ref).catch(() => undefined);
}

/** Windows that show one conversation share its draft. */
export function followDraft(changes: StorageChanges): void {
  const { ref, text } = useDraft.getState();
  const change = ref && changes[draftDocument(ref).key];
  const decoded = change && decode(draftDocument(ref), change.newValue);
  if (decoded?.state !== 'read') return;
  const stored = decoded.value;
  const own = known.indexOf(stored.text);
  if (own >= 0) return void (known = known.slice(own));
  const wasSaved = known.every((each) => each === text);
  takeIn(mergeDrafts(known, text, stored.text), stored);
  known = [stored.text];
  // A page that has closed cannot release its copy, which would come back after the message is sent.
  releaseCopiesOf(stored.text, ref);
  if (!wasSaved) store();
}

function releaseCopiesOf(text: string, ref: ConversationRef | null): void {
  for (const { draft, release } of heldDrafts())
    if (draft.conversationId === ref?.conversationId && draft.text === text) release();
}

/** Without `spoken`, the text is an edit of what the box holds. */
export function typeDraft(text: string, spoken?: boolean): void {
  if (spoken === undefined) show(text, heardAfter(heard, useDraft.getState().text, text));
  else show(text, spoken ? allHeard(text) : []);
  useDraft.setState({ failure: null });
  store();
}

/** Tells of a selection that is about to be replaced, perhaps by the very same letters. */
export function typeOver(start: number, end: number): void {
  heard = heard.map((wasHeard, at) => wasHeard && (at < start || at >= end));
}

/** Puts text in the box for the learner to edit, with the caret at its end or a part selected. */
export function offerDraft(
  text: string,
  {
    spoken = false,
    start = text.length,
    end = start,
  }: { spoken?: boolean; start?: number; end?: number } = {},
): void {
  typeDraft(text, spoken);
  useDraft.setState({ selection: { start, end } });
}

/** Adds a suggestion after whatever is already typed. */
export function offerSuggestion(text: string): void {
  offerDraft([useDraft.getState().text.trim(), text].filter(Boolean).join(' '));
  useDraft.setState({ suggested: true });
}

/** The stored draft stays until the worker has saved the message, and comes back if it has not. */
export async function sendDraft(): Promise<void> {
  const { ref, text, spoken, suggested } = useDraft.getState();
  if (!ref) return;
  const stamp = { id: `msg_${crypto.randomUUID()}`, at: new Date().toISOString() };
  const outgoing =
    unacknowledged?.text === text.trim()
      ? unacknowledged
      : learnerMessage(stamp, text.trim(), spoken);
  unacknowledged = outgoing;
  const typedAtSend = lastTyped.get(ref.conversationId);
  saveNow();
  // The worker empties the stored draft as it saves the message.
  known = [...known, ''];
  heard = [];
  useDraft.setState({ ...EMPTY, outgoing, failure: null, suggested: false });
  const send = (): Promise<unknown> =>
    request('turn.send', { ...ref, turnId: outgoing.id, text: outgoing.text, spoken, suggested });
  try {
    await send().catch((error: unknown) => {
      if (toFailure(error).code !== 'interrupted') throw error;
      return send();
    });
    unacknowledged = null;
    releaseCopiesOf(text, ref);
    // If the last save was lost, an earlier text is still stored.
    const now = useDraft.getState();
    if (now.ref === ref && now.text === '' && known.some(Boolean)) store();
  } catch (error) {
    const now = useDraft.getState();
    const followedBy = (later: string): string => [text, later].filter(Boolean).join(' ');
    if (now.ref?.conversationId !== ref.conversationId) {
      // Anything typed after the send has taken the message's place in storage.
      const later = lastTyped.get(ref.conversationId);
      if (later && later !== typedAtSend)
        saveSoon({ ...ref, text: followedBy(later.text), spoken, known: [later.text, text] });
      return;
    }
    typeDraft(followedBy(now.text), spoken && now.text === '');
    useDraft.setState({ outgoing: null, failure: toFailure(error) });
  }
}

export function placeCaret(at: number): void {
  useDraft.setState({ selection: { start: at, end: at } });
}

/** For when the button that had the focus is gone. */
export function focusDraft(): void {
  placeCaret(useDraft.getState().text.length);
}

import type { AnkiList, SentCounts } from '@/lib/core/anki/sending';
import { AparteError, stopped, toStoredFailure } from '@/lib/core/errors';
import { requireProfile } from '@/lib/engine/lookup';
import { coded } from '@/lib/i18n/english';
import {
  ankiSentDocument,
  ankiStateDocument,
  readAnkiAddress,
  readAnkiState,
  type AnkiState,
  type Stamps,
} from '@/lib/storage/anki-documents';
import type { Store, Transaction } from '@/lib/storage/store';
import { findChanges, type Changes } from './changes';
import type { Anki } from './connect';
import { findImported, type Imported } from './find-notes';
import { ensureNoteType, NOTE_TYPES } from './note-types';
import { deckOf, type Note } from './notes';
import { suspendNotes, writeNotes, type Outcome } from './write-notes';

// Each step may be repeated, and no transaction waits for Anki. Run one sending at a time.

export interface AnkiPorts {
  store: Store;
  now(): Date;
  /** `isAsked` is true on a click, when Anki may put a question to the learner. */
  reachAnki(isAsked: boolean): Promise<Anki>;
}

function changeState(
  store: Store,
  list: AnkiList,
  change: (state: AnkiState, transaction: Transaction) => Partial<AnkiState>,
): Promise<void> {
  return store.transact(async (transaction) => {
    await requireProfile(transaction, list.profileId);
    const state = await readAnkiState(transaction, list);
    transaction.put(ankiStateDocument(list), { ...state, ...change(state, transaction) });
  });
}

export function keepInStep(store: Store, list: AnkiList, isInStep: boolean): Promise<void> {
  return changeState(store, list, () => ({ isInStep, fault: null }));
}

function notePart(
  store: Store,
  list: AnkiList,
  name: string,
  digest: string,
  stamps: Stamps,
): Promise<void> {
  return changeState(store, list, ({ parts }, transaction) => {
    transaction.put(ankiSentDocument(list, name), { stamps });
    return { parts: { ...parts, [name]: digest } };
  });
}

function forgetParts(store: Store, list: AnkiList, names: string[]): Promise<void> {
  return changeState(store, list, ({ parts }, transaction) => {
    for (const name of names) transaction.remove(ankiSentDocument(list, name).key);
    return {
      parts: Object.fromEntries(Object.entries(parts).filter(([name]) => !names.includes(name))),
    };
  });
}

/** Notes down each part as it is done, so that a stopped worker goes on from there. */
async function sendParts(
  store: Store,
  list: AnkiList,
  { parts, gone }: Changes,
  write: (notes: Note[]) => Promise<[string, Outcome][]>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { name, digest, stamps, toWrite } of parts) {
    const doubting = (ids: string[]): Stamps => ({
      ...stamps,
      ...Object.fromEntries(ids.map((id) => [id, ''])),
    });
    // Beforehand too, or a note whose item is deleted after a stop would never be suspended.
    if (toWrite.length > 0)
      await notePart(store, list, name, '', doubting(toWrite.map(({ id }) => id)));
    const written = await write(toWrite);
    const refused = written.filter(([, outcome]) => outcome === 'refused').map(([id]) => id);
    await notePart(store, list, name, refused.length > 0 ? '' : digest, doubting(refused));
    outcomes.push(...written.map(([, outcome]) => outcome));
  }
  if (gone.length > 0) await forgetParts(store, list, gone);
  return outcomes;
}

async function send(
  { store, now, reachAnki }: AnkiPorts,
  list: AnkiList,
  isAsked: boolean,
  found?: Changes,
): Promise<SentCounts> {
  const { last } = await readAnkiState(store, list);
  const anki = await reachAnki(isAsked);
  const ankiProfile = await anki.openProfile();
  const isAll = isAsked || last?.address !== anki.address;
  if (!isAll && last?.ankiProfile && ankiProfile && ankiProfile !== last.ankiProfile) {
    throw new AparteError('busy', coded('anki.fault.otherProfile', { name: last.ankiProfile }));
  }
  const type = NOTE_TYPES[list.kind];
  await ensureNoteType(anki, type);
  const changes = found ?? (await findChanges(store, list, isAll));
  const deck = deckOf(await requireProfile(store, list.profileId), list.kind);
  let imported: Promise<Imported> | undefined;
  // Listing them costs as many as there are, and what was saved a moment ago is in no file.
  const importedLike = async (notes: Note[]): Promise<Imported> =>
    notes.some(({ id }) => isAll || changes.wasSent(id))
      ? (imported ??= findImported(anki))
      : new Map();
  const to = { anki, type, deck, importedLike };

  // First, so that a word that was deleted and saved again finds its old note free.
  const suspended = (await suspendNotes(anki, changes.toSuspend)).map(([, outcome]) => outcome);
  if (suspended.includes('refused')) throw new AparteError('refused', coded('anki.fault.failed'));
  const written = await sendParts(store, list, changes, async (notes) => {
    if (!isAsked && !(await readAnkiState(store, list)).isInStep) throw stopped();
    return writeNotes(to, notes);
  });
  const count = (wanted: Outcome): number => written.filter((each) => each === wanted).length;
  const refused = count('refused');
  const fault =
    refused > 0
      ? new AparteError('refused', coded('anki.fault.notesRefused', { count: refused }))
      : null;
  await changeState(store, list, (state) => ({
    last: { at: now().toISOString(), address: anki.address, ankiProfile },
    fault: fault && state.fault,
  }));
  if (fault) throw fault;
  return {
    added: count('added'),
    updated: count('updated'),
    suspended: suspended.length,
    unchanged: count('unchanged'),
  };
}

async function noteFault(store: Store, list: AnkiList, error: unknown): Promise<void> {
  const fault = toStoredFailure(error);
  const state = await readAnkiState(store, list);
  if (!state.isInStep || JSON.stringify(state.fault?.coded) === JSON.stringify(fault.coded)) return;
  await changeState(store, list, () => ({ fault }));
}

/** For a click. It compares the whole list with Anki, and so also restores what was deleted there. */
export async function sendAll(ports: AnkiPorts, list: AnkiList): Promise<SentCounts> {
  try {
    return await send(ports, list, true);
  } catch (error) {
    await noteFault(ports.store, list, error);
    throw error;
  }
}

/** Sends what has changed, if the list is kept in step. False if it is still behind. */
export async function catchUp(ports: AnkiPorts, list: AnkiList): Promise<boolean> {
  const { store } = ports;
  const { isInStep, last, fault } = await readAnkiState(store, list);
  if (!isInStep) return true;
  try {
    // While Anki is away, each try costs one request and no reading.
    const wasInStep = !fault && last?.address === (await readAnkiAddress(store));
    const changes = wasInStep ? await findChanges(store, list, false) : undefined;
    if (changes?.toSuspend.length === 0 && changes.parts.every(({ toWrite }) => !toWrite[0])) {
      await sendParts(store, list, changes, async () => []);
    } else {
      await send(ports, list, false, changes);
    }
    return true;
  } catch (error) {
    await noteFault(store, list, error);
    return false;
  }
}

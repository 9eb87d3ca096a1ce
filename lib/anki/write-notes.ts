import * as z from 'zod/mini';
import type { Action, Anki } from './connect';
import {
  findByIds,
  findWithdrawnTwins,
  stampOf,
  WITHDRAWN_TAG,
  type Found,
  type Imported,
} from './find-notes';
import { OWN_FIELD, STAMP_FIELD, type NoteType } from './note-types';
import { hashesOf, type Note } from './notes';

/** Anki's window stands still while it works on a request. */
const BATCH = 60;
/** The tags that follow a record. Any other may be the learner's. */
const FOLLOWED_TAG = /^aparte::(type|concept)::/i;

export interface Destination {
  anki: Anki;
  type: NoteType;
  deck: string;
  /** Notes from a file that any of these may be. Each is taken out as it is claimed. */
  importedLike(notes: Note[]): Promise<Imported>;
}

export type Outcome = 'added' | 'updated' | 'suspended' | 'unchanged' | 'refused';

interface Step {
  id: string;
  outcome: Outcome;
  actions: Action[];
}

function batchesOf<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_batch, at) =>
    items.slice(at * BATCH, (at + 1) * BATCH),
  );
}

async function carryOut(anki: Anki, steps: Step[]): Promise<[string, Outcome][]> {
  const worked = await anki.tryEach(steps.flatMap(({ actions }) => actions));
  return steps.map(({ id, outcome, actions }) => [
    id,
    worked.splice(0, actions.length).every(Boolean) ? outcome : 'refused',
  ]);
}

function retag(action: 'addTags' | 'removeTags', { noteId }: Found, tags: string[]): Action[] {
  return tags.length > 0 ? [{ action, params: { notes: [noteId], tags: tags.join(' ') } }] : [];
}

function fieldsOf({ fields }: NoteType, note: Note, isWanted = (at: number) => at >= 0): object {
  const wanted = fields.flatMap((name, at) => (isWanted(at) ? [[name, note.fields[at]]] : []));
  return { ...Object.fromEntries(wanted), [STAMP_FIELD]: stampOf(note) };
}

/** Writes only what has changed here, so that what the learner added to another field stays. */
function update(type: NoteType, note: Note, found: Found): Action[] {
  const hashes = hashesOf(note);
  const hasChanged = (at: number): boolean => hashes[at] !== found.hashes[at];
  const actions: Action[] = [];
  if (hasChanged(hashes.length - 1)) {
    const stale = found.tags.filter((tag) => FOLLOWED_TAG.test(tag));
    actions.push(...retag('removeTags', found, stale), ...retag('addTags', found, note.tags));
  }
  if (found.isWithdrawn) {
    const unsuspend = { action: 'unsuspend', params: { cards: found.cards } };
    actions.push(unsuspend, ...retag('removeTags', found, [WITHDRAWN_TAG]));
  }
  if (found.itemId !== note.id || hashes.some((_hash, at) => hasChanged(at))) {
    const changes = { id: found.noteId, fields: fieldsOf(type, note, hasChanged) };
    actions.push({ action: 'updateNoteFields', params: { note: changes } });
  }
  return actions;
}

/** A note from a file moves to Aparte's note type with its schedule, rather than getting a double. */
function takeOver(type: NoteType, note: Note, imported: Imported): Action[] | null {
  if (imported.size === 0) return null;
  for (const [front, back] of note.inFiles()) {
    const found = imported.get(front.normalize())?.shift();
    if (!found) continue;
    // Its other cards would be left with no template.
    if (found.cards.length > 1) return [];
    const own = found.values.slice(1).filter((value) => value.normalize() !== back.normalize());
    const changes = {
      id: found.noteId,
      modelName: type.name,
      fields: { ...fieldsOf(type, note), [OWN_FIELD]: own.filter(Boolean).join('<br>') },
      tags: [...new Set([...found.tags, ...note.tags])],
    };
    return [{ action: 'updateNoteModel', params: { note: changes } }];
  }
  return null;
}

function add({ type, deck }: Destination, note: Note): Action {
  const added = {
    deckName: deck,
    modelName: type.name,
    fields: fieldsOf(type, note),
    tags: note.tags,
    // Two items may have one front. It is the stamp that tells a double.
    options: { allowDuplicate: true },
  };
  return { action: 'addNote', params: { note: added } };
}

async function writeBatch(to: Destination, notes: Note[]): Promise<[string, Outcome][]> {
  const { anki, type, deck } = to;
  const known = await findByIds(
    anki,
    notes.map(({ id }) => id),
  );
  const foundFor = ({ id }: Note): Found[] => known.filter(({ itemId }) => itemId === id);
  const unknown = notes.filter((note) => !foundFor(note)[0]);
  const twins = await findWithdrawnTwins(anki, unknown);
  const imported = await to.importedLike(unknown);

  function claimTwin(note: Note): Found[] {
    const [front] = hashesOf(note);
    const isFree = ({ noteId }: Found): boolean => !known.some((each) => each.noteId === noteId);
    const at = twins.findIndex((twin) => twin.hashes[0] === front && isFree(twin));
    return at < 0 ? [] : twins.splice(at, 1);
  }

  const steps = notes.map((note): Step => {
    const own = foundFor(note)[0] ? foundFor(note) : claimTwin(note);
    const actions = own[0]
      ? own.flatMap((found) => update(type, note, found))
      : takeOver(type, note, imported);
    return actions
      ? { id: note.id, outcome: actions[0] ? 'updated' : 'unchanged', actions }
      : { id: note.id, outcome: 'added', actions: [add(to, note)] };
  });
  if (steps.some(({ outcome }) => outcome === 'added')) {
    await anki.ask({ action: 'createDeck', params: { deck } }, z.unknown());
  }
  return carryOut(anki, steps);
}

/** Adds or updates each note, and gives what became of it by its id. */
export async function writeNotes(to: Destination, notes: Note[]): Promise<[string, Outcome][]> {
  const outcomes: [string, Outcome][] = [];
  for (const batch of batchesOf(notes)) outcomes.push(...(await writeBatch(to, batch)));
  return outcomes;
}

/** Deletes nothing. A card that the learner suspended gets no tag, so that it never comes back. */
export async function suspendNotes(anki: Anki, ids: string[]): Promise<[string, Outcome][]> {
  const outcomes: [string, Outcome][] = [];
  for (const batch of batchesOf(ids)) {
    const notes = (await findByIds(anki, batch)).filter(({ isWithdrawn }) => !isWithdrawn);
    const params = { cards: notes.flatMap(({ cards }) => cards) };
    const suspended = await anki.ask(
      { action: 'areSuspended', params },
      z.array(z.nullable(z.boolean())),
    );
    const steps = notes.flatMap((found): Step[] => {
      if (suspended.splice(0, found.cards.length).every(Boolean)) return [];
      const suspend = { action: 'suspend', params: { cards: found.cards } };
      const actions = [suspend, ...retag('addTags', found, [WITHDRAWN_TAG])];
      return [{ id: found.itemId, outcome: 'suspended', actions }];
    });
    outcomes.push(...(await carryOut(anki, steps)));
  }
  return outcomes;
}

import * as z from 'zod/mini';

export interface AnkiCollection {
  perform(action: string, params: object): Promise<unknown>;
  close(): Promise<void>;
}

interface Model {
  fields: string[];
  isCloze: boolean;
  front: string;
  back: string;
}

/** With its one card, which has the same id. */
interface Note {
  id: number;
  modelName: string;
  values: string[];
  tags: string[];
  deckName: string;
  reps: number;
  isSuspended: boolean;
}

const [text, ids] = [z.string(), z.array(z.int())];
const fields = z.record(text, text);
const CLOZE = /\{\{c1::(.*?)(?:::(.*?))?\}\}/g;

/** As in Python, an argument that is missing or unknown is a fault. */
function action<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
  perform: (params: z.infer<z.ZodMiniObject<Shape, z.core.$strict>>) => unknown,
) {
  return (params: object) => perform(z.strictObject(shape).parse(params)) ?? null;
}

function fail(message: string): never {
  throw new Error(message);
}

/** What AnkiConnect does to a collection, for a fresh Anki in Spanish. */
export function createMemoryCollection(): AnkiCollection {
  const models = new Map<string, Model>([
    [
      'Básico',
      { fields: ['Anverso', 'Reverso'], isCloze: false, front: '{{Anverso}}', back: '{{Reverso}}' },
    ],
  ]);
  const decks = new Set(['Predeterminado']);
  const notes = new Map<number, Note>();
  let lastId = 1_700_000_000_000;

  const modelOf = (name: string) => models.get(name) ?? fail(`model was not found: ${name}`);
  const noteOf = (id: number) => notes.get(id) ?? fail(`Note was not found: ${id}`);
  const valueOf = (note: Note, name: string) =>
    note.values[modelOf(note.modelName).fields.indexOf(name)];
  const change = (wanted: number[], changes: (note: Note) => Partial<Note>) =>
    wanted.map(noteOf).forEach((note) => Object.assign(note, changes(note)));
  // A field that the note type lacks is dropped without a word.
  const valuesFor = (modelName: string, given: Record<string, string>, old: string[] = []) =>
    modelOf(modelName).fields.map((name, at) => (given[name] ?? old[at] ?? '').normalize());
  const tagsOf = (tags: string[]) => [...new Set(tags.flatMap((tag) => tag.split(' ')))].sort();

  function testFor(term: string): (note: Note) => boolean {
    if (term.startsWith('-')) return (note) => !testFor(term.slice(1))(note);
    const [, name, wanted] =
      /^([^:]+):(.+)$/.exec(term) ?? fail(`The stand-in cannot search for ${term}`);
    if (name === 'tag')
      return ({ tags }) => tags.some((tag) => `${tag}::`.startsWith(`${wanted}::`));
    if (wanted === '_*') return (note) => Boolean(valueOf(note, name!));
    if (!wanted!.startsWith('re:')) fail(`The stand-in cannot search for ${term}`);
    const pattern = new RegExp(wanted!.slice(3), 'i');
    return (note) => pattern.test(valueOf(note, name!) ?? '');
  }

  function render(note: Note, side: 'front' | 'back'): string {
    return modelOf(note.modelName)[side].replace(/\{\{(cloze:)?(.+?)\}\}/g, (_all, cloze, name) => {
      if (name === 'FrontSide') return render(note, 'front');
      const value = valueOf(note, name) ?? '';
      return cloze ? value.replace(CLOZE, side === 'front' ? '[$2]' : '$1') : value;
    });
  }

  const newNote = z.object({
    deckName: text,
    modelName: text,
    fields,
    tags: z.optional(z.array(text)),
    options: z.optional(z.object({ allowDuplicate: z.boolean() })),
  });
  const newModel = {
    modelName: text,
    inOrderFields: z.array(text),
    cardTemplates: z.tuple([z.object({ Name: text, Front: text, Back: text })]),
    css: z.optional(text),
    isCloze: z.optional(z.boolean()),
  };

  const actions: Record<string, (params: object) => unknown> = {
    modelNames: action({}, () => [...models.keys()]),
    modelFieldNames: action({ modelName: text }, ({ modelName }) => modelOf(modelName).fields),
    modelFieldRename: action(
      { modelName: text, oldFieldName: text, newFieldName: text },
      (params) => {
        const names = modelOf(params.modelName).fields;
        names[names.indexOf(params.oldFieldName)] = params.newFieldName;
      },
    ),
    createModel: action(
      newModel,
      ({ modelName, inOrderFields, cardTemplates: [card], isCloze = false }) => {
        if (models.has(modelName)) fail('Model name already exists');
        models.set(modelName, {
          fields: inOrderFields,
          isCloze,
          front: card.Front,
          back: card.Back,
        });
      },
    ),
    createDeck: action({ deck: text }, ({ deck }) => decks.add(deck).size),
    changeDeck: action({ cards: ids, deck: text }, ({ cards, deck }) =>
      change(cards, () => ({ deckName: deck })),
    ),
    addNote: action({ note: newNote }, ({ note: { deckName, modelName, tags = [], ...note } }) => {
      const values = valuesFor(modelName, note.fields);
      if (!decks.has(deckName)) fail(`deck was not found: ${deckName}`);
      if (!values[0]!.replace(/<[^>]*>/g, '').trim())
        fail('cannot create note because it is empty');
      if (modelOf(modelName).isCloze !== values.join().search(CLOZE) >= 0)
        fail('cannot create note for unknown reason');
      const isDouble = (other: Note) =>
        other.modelName === modelName && other.values[0] === values[0];
      if (!note.options?.allowDuplicate && [...notes.values()].some(isDouble)) {
        fail('cannot create note because it is a duplicate');
      }
      const id = (lastId += 1);
      notes.set(id, {
        id,
        modelName,
        values,
        tags: tagsOf(tags),
        deckName,
        reps: 0,
        isSuspended: false,
      });
      return id;
    }),
    updateNoteFields: action({ note: z.object({ id: z.int(), fields }) }, ({ note }) =>
      change([note.id], ({ modelName, values }) => ({
        values: valuesFor(modelName, note.fields, values),
      })),
    ),
    updateNoteModel: action(
      { note: z.object({ id: z.int(), modelName: text, fields, tags: z.optional(z.array(text)) }) },
      ({ note: { id, modelName, tags = [], ...note } }) =>
        change([id], () => ({
          modelName,
          values: valuesFor(modelName, note.fields),
          tags: tagsOf(tags),
        })),
    ),
    deleteNotes: action({ notes: ids }, (params) => params.notes.forEach((id) => notes.delete(id))),
    findNotes: action({ query: text }, ({ query }) => {
      const tests = (query.match(/"[^"]*"|\S+/g) ?? []).map((term) =>
        testFor(term.replaceAll('"', '')),
      );
      return [...notes.values()]
        .filter((note) => tests.every((test) => test(note)))
        .map(({ id }) => id);
    }),
    findCards: action({ query: text.check(z.regex(/^nid:\d+$/)) }, ({ query }) => [
      noteOf(Number(query.slice(4))).id,
    ]),
    notesInfo: action({ notes: ids }, (params) =>
      params.notes.map((noteId) => {
        if (!notes.has(noteId)) return {};
        const { modelName, tags, values } = noteOf(noteId);
        const named = modelOf(modelName).fields.map((name, order) => [
          name,
          { value: values[order], order },
        ]);
        return { noteId, modelName, tags, fields: Object.fromEntries(named), cards: [noteId] };
      }),
    ),
    cardsInfo: action({ cards: ids }, ({ cards }) =>
      cards.map(noteOf).map((note) => ({
        cardId: note.id,
        deckName: note.deckName,
        question: render(note, 'front'),
        answer: render(note, 'back'),
        reps: note.reps,
        queue: note.isSuspended ? -1 : 0,
      })),
    ),
    addTags: action({ notes: ids, tags: text }, (params) =>
      change(params.notes, ({ tags }) => ({ tags: tagsOf([...tags, params.tags]) })),
    ),
    removeTags: action({ notes: ids, tags: text }, (params) =>
      change(params.notes, ({ tags }) => ({
        tags: tags.filter((tag) => !params.tags.split(' ').includes(tag)),
      })),
    ),
    suspend: action({ cards: ids }, ({ cards }) => change(cards, () => ({ isSuspended: true }))),
    unsuspend: action({ cards: ids }, ({ cards }) => change(cards, () => ({ isSuspended: false }))),
    areSuspended: action({ cards: ids }, ({ cards }) =>
      cards.map((id) => notes.get(id)?.isSuspended ?? null),
    ),
    answerCards: action(
      { answers: z.array(z.object({ cardId: z.int(), ease: z.int() })) },
      ({ answers }) =>
        change(
          answers.map(({ cardId }) => cardId),
          ({ reps }) => ({ reps: reps + 1 }),
        ),
    ),
  };

  return {
    perform: async (name, params) => (actions[name] ?? fail('unsupported action'))(params),
    close: async () => undefined,
  };
}

import * as z from 'zod/mini';
import type { AnkiKind } from '@/lib/core/anki/sending';
import { AparteError } from '@/lib/core/errors';
import { coded } from '@/lib/i18n/english';
import type { Anki } from './connect';

// Notes are found by these names, so they are the same in every language and never change.

/** Says which item a note is, and what was last written to it. No card shows it. */
export const STAMP_FIELD = 'Aparte';
/** The learner's own. */
export const OWN_FIELD = 'My notes';

export interface NoteType {
  name: string;
  /** Those that Aparte fills. */
  fields: string[];
  isCloze: boolean;
  front: string;
  back: string;
}

const OWN_NOTES = `<div class="more">{{${OWN_FIELD}}}</div>`;

export const NOTE_TYPES: Record<AnkiKind, NoteType> = {
  mistakes: {
    name: 'Aparte mistake',
    fields: ['Sentence', 'Rule'],
    isCloze: true,
    front: '{{cloze:Sentence}}',
    back: `{{cloze:Sentence}}<div class="more">{{Rule}}</div>${OWN_NOTES}`,
  },
  words: {
    name: 'Aparte word',
    fields: ['Word', 'Meaning', 'Note', 'Sentence'],
    isCloze: false,
    front: '{{Word}}',
    back: `{{FrontSide}}<hr id="answer">{{Meaning}}<div class="more">{{Note}}{{Sentence}}</div>${OWN_NOTES}`,
  },
};

const CSS = `.card { font: 24px/1.4 system-ui, sans-serif; text-align: center; }
.cloze { font-weight: bold; color: #0f766e; }
.nightMode .cloze { color: #5eead4; }
.more { margin-top: 1em; font-size: 18px; }`;

const names = z.array(z.string());

/** Makes it if it is missing. One that is there keeps whatever look the learner gave it. */
export async function ensureNoteType(anki: Anki, type: NoteType): Promise<void> {
  const { name: modelName, isCloze, front, back } = type;
  const inOrderFields = [...type.fields, OWN_FIELD, STAMP_FIELD];
  if (!(await anki.ask({ action: 'modelNames' }, names)).includes(modelName)) {
    const cardTemplates = [{ Name: 'Card', Front: front, Back: back }];
    const params = { modelName, inOrderFields, cardTemplates, isCloze, css: CSS };
    return void (await anki.ask({ action: 'createModel', params }, z.unknown()));
  }
  // AnkiConnect drops what is meant for a missing field, and a note with no stamp would be sent twice.
  const present = await anki.ask({ action: 'modelFieldNames', params: { modelName } }, names);
  const field = [...type.fields, STAMP_FIELD].find((name) => !present.includes(name));
  if (field) {
    throw new AparteError('refused', coded('anki.fault.fieldGone', { noteType: modelName, field }));
  }
}

"""AnkiConnect's actions on a real collection in Spanish: a JSON line in, a JSON line out."""

import json
import sys
import tempfile

import anki.lang
from anki.collection import Collection, ImportCsvRequest
from anki.notes import Note

anki.lang.set_lang("es_ES")
folder = tempfile.TemporaryDirectory(prefix="aparte-anki-")
col = Collection(f"{folder.name}/collection.anki2")


def model_named(name):
    model = col.models.by_name(name)
    if model is None:
        raise Exception(f"model was not found: {name}")
    return model


def fill(note, fields):
    for name, value in fields.items():
        if name in note:
            note[name] = value


def create_model(modelName, inOrderFields, cardTemplates, css="", isCloze=False):
    if col.models.by_name(modelName):
        raise Exception("Model name already exists")
    model = {**col.models.new(modelName), "type": int(isCloze), "css": css}
    for name in inOrderFields:
        col.models.add_field(model, col.models.new_field(name))
    for each in cardTemplates:
        template = col.models.new_template(each["Name"])
        col.models.add_template(model, {**template, "qfmt": each["Front"], "afmt": each["Back"]})
    col.models.add(model)


def rename_field(modelName, oldFieldName, newFieldName):
    model = model_named(modelName)
    col.models.rename_field(model, col.models.field_map(model)[oldFieldName][1], newFieldName)
    col.models.update_dict(model)


def add_note(note):
    deck = col.decks.by_name(note["deckName"])
    if deck is None:
        raise Exception(f"deck was not found: {note['deckName']}")
    added = Note(col, model_named(note["modelName"]))
    fill(added, note["fields"])
    added.tags = note.get("tags", [])
    fault = added.fields_check()
    if fault and not (fault == 2 and note.get("options", {}).get("allowDuplicate")):
        raise Exception(f"cannot create note: {fault}")
    col.add_note(added, deck["id"])
    return added.id


def update_fields(note):
    stored = col.get_note(note["id"])
    fill(stored, note["fields"])
    col.update_note(stored)


def update_model(note):
    stored, model = col.get_note(note["id"]), model_named(note["modelName"])
    stored.mid, stored.tags = model["id"], note.get("tags", [])
    stored.fields = [note["fields"].get(name, "") for name in col.models.field_names(model)]
    col.update_note(stored)


def note_info(note):
    fields = {name: {"value": value, "order": at} for at, (name, value) in enumerate(note.items())}
    name, cards = note.note_type()["name"], list(note.card_ids())
    return {"noteId": note.id, "modelName": name, "tags": note.tags, "fields": fields, "cards": cards}


def card_info(card):
    shown = card.render_output()
    return {
        "cardId": card.id,
        "deckName": col.decks.name(card.did),
        "question": shown.question_text,
        "answer": shown.answer_text,
        "reps": card.reps,
        "queue": card.queue,
    }


def answer_cards(answers):
    for each in answers:
        card = col.get_card(each["cardId"])
        card.start_timer()
        col.sched.answerCard(card, each["ease"])


def import_text(text):
    """Not AnkiConnect's: File, Import."""
    path = f"{folder.name}/import.txt"
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    col.import_csv(ImportCsvRequest(path=path, metadata=col.get_csv_metadata(path, None)))


ACTIONS = {
    "modelNames": lambda: [each.name for each in col.models.all_names_and_ids()],
    "modelFieldNames": lambda modelName: col.models.field_names(model_named(modelName)),
    "modelFieldRename": rename_field,
    "createModel": create_model,
    "createDeck": lambda deck: col.decks.id(deck),
    "changeDeck": lambda cards, deck: col.set_deck(cards, col.decks.id(deck)),
    "addNote": add_note,
    "updateNoteFields": update_fields,
    "updateNoteModel": update_model,
    "deleteNotes": lambda notes: col.remove_notes(notes),
    "findNotes": lambda query: sorted(col.find_notes(query)),
    "findCards": lambda query: sorted(col.find_cards(query)),
    "notesInfo": lambda notes: [note_info(col.get_note(each)) for each in notes],
    "cardsInfo": lambda cards: [card_info(col.get_card(each)) for each in cards],
    "addTags": lambda notes, tags: col.tags.bulk_add(notes, tags),
    "removeTags": lambda notes, tags: col.tags.bulk_remove(notes, tags),
    "suspend": lambda cards: col.sched.suspend_cards(cards),
    "unsuspend": lambda cards: col.sched.unsuspend_cards(cards),
    "areSuspended": lambda cards: [col.get_card(each).queue == -1 for each in cards],
    "answerCards": answer_cards,
    "importText": import_text,
}

for line in sys.stdin:
    action, params = json.loads(line)
    try:
        if action not in ACTIONS:
            raise Exception("unsupported action")
        reply = {"result": ACTIONS[action](**params), "error": None}
    except Exception as error:
        reply = {"result": None, "error": str(error)}
    print(json.dumps(reply, default=lambda _: None), flush=True)
col.close()

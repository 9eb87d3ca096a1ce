"""Imports text files into one fresh Anki collection, and prints its notes after each as JSON."""

import html
import json
import re
import sys

from anki.collection import Collection, ImportCsvRequest


def shown(markup):
    """The text that a card displays."""
    return html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<br>", "\n"))).strip()


def describe(collection, note):
    cards = note.cards()
    card = cards[0].render_output()
    return {
        "id": note.id,
        "noteType": note.note_type()["name"],
        "decks": [collection.decks.name(each.did) for each in cards],
        "tags": sorted(note.tags),
        "question": shown(card.question_text),
        "answer": shown(card.answer_text),
        "media": len(card.answer_av_tags) + card.answer_text.count("<img"),
    }


collection = Collection(sys.argv[1])
imports = []
for path in sys.argv[2:]:
    # The metadata is what the import dialog opens with, so this is a click on Import and no more.
    metadata = collection.get_csv_metadata(path, delimiter=None)
    collection.import_csv(ImportCsvRequest(path=path, metadata=metadata))
    notes = [collection.get_note(note_id) for note_id in collection.find_notes("")]
    imports.append({note.guid: describe(collection, note) for note in notes})
collection.close()
print(json.dumps(imports))

"""Imports text files into a fresh Anki collection for each language, and saves its notes after each."""

import html
import json
import re
import sys

import anki.lang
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
        "schedule": [cards[0].reps, cards[0].ivl, cards[0].due],
        "question": shown(card.question_text),
        "answer": shown(card.answer_text),
        "media": len(card.answer_av_tags) + card.answer_text.count("<img"),
    }


def study(collection):
    """Answers each card, and moves and tags it as a learner might."""
    deck = collection.decks.id("Mine")
    collection.set_deck(collection.find_cards(""), deck)
    collection.tags.bulk_add(collection.find_notes(""), "mine")
    for card_id in collection.find_cards(""):
        card = collection.get_card(card_id)
        card.start_timer()
        collection.sched.answerCard(card, 4)


def import_in_turn(folder, language, paths):
    anki.lang.set_lang(language)
    collection = Collection(f"{folder}/{language}.anki2")
    # With no note type named, the importer takes the last one used. Make that the worst choice.
    cloze = next(each for each in collection.models.all() if each["type"] == 1)
    collection.models.set_current(cloze)
    imports = []
    for path in paths:
        # The metadata is what the import dialog opens with, so this is a click on Import and no more.
        metadata = collection.get_csv_metadata(path, delimiter=None)
        collection.import_csv(ImportCsvRequest(path=path, metadata=metadata))
        notes = [collection.get_note(note_id) for note_id in collection.find_notes("")]
        imports.append({note.guid: describe(collection, note) for note in notes})
        if len(imports) == 1:
            study(collection)
    collection.close()
    return imports


folder, wanted, *paths = sys.argv[1:]
languages = [code for _, code in anki.lang.langs] if wanted == "all" else wanted.split(",")
with open(f"{folder}/notes.json", "w") as result:
    json.dump({each: import_in_turn(folder, each, paths) for each in languages}, result)

"""Files as people save them. No database."""

import json

import pytest

from common.spreadsheets import BadFile
from decks.importing import read_cards
from decks.kinds import DeckKind
from eventlog.errors import TooLarge
from tests.support.decks import prompts
from tests.support.workbooks import workbook

CARDS = DeckKind("cards", "Cards", list_size=1, min_cards=1)
LISTS = DeckKind("lists", "Lists", list_size=12, min_cards=3, list_sizes=(3, 20))
DECK = ["Things that are red, round", "Café drinks", 'Words like "cool"', "80s bands"]
FIRST, SECOND = prompts(12, "Animal"), prompts(12, "Town")


def read(content, filename="deck.csv", kind=CARDS):
    return read_cards(content.encode() if isinstance(content, str) else content, filename, kind)


def texts(*file):
    return [entry.text for entry in read(*file).entries]


def lists(content, filename="deck.txt"):
    found = {}
    for entry in read(content, filename, LISTS).entries:
        found.setdefault(entry.list_name, []).append(entry.text)
    return found


def errors(*file):
    with pytest.raises(BadFile) as refusal:
        read(*file)
    return [(error.row, error.message) for error in refusal.value.errors]


def lines(template, cards=DECK):
    quoted = [card.replace('"', '""') for card in cards]
    return "".join(
        template.format(n=n, card=card, quoted=f'"{inner}"', json=json.dumps(card)) + "\n"
        for n, (card, inner) in enumerate(zip(cards, quoted, strict=True), 1)
    )


FORMS = {
    "one column with bare commas.csv": lines("{card}"),
    "one column under a header.csv": "Prompt\n" + lines("{card}"),
    "quoted.csv": lines("{quoted}"),
    "rows that end in a comma.csv": lines("{card},"),
    "backslashes.csv": lines('"{card}",', [card.replace('"', '\\"') for card in DECK]),
    "semicolons.csv": "tags;question\n" + lines("food;{card}"),
    "title rows.csv": "Pub night,\nBy the club,\n,\ncard,tags\n" + lines("{quoted},x\n,"),
    "a column of numbers.csv": lines("{n},{quoted}"),
    "numbers under card.csv": "card,category\n" + lines("{n},{quoted}"),
    "category beside prompt.csv": "category,prompt\n" + lines("Food,{quoted}"),
    "windows.csv": ("text\r\n" + lines("{quoted}\r")).encode("cp1252"),
    "unicode text.txt": ("#\ttext\n" + lines("{n}\t{quoted}")).encode("utf-16"),
    "tabs.tsv": "text\tnotes\n" + lines("{card}\t"),
    "numbered.txt": "Pub night\n\n" + lines("{n}. {card}"),
    "numbered under a header.csv": "prompt\n" + lines("{n}) {card}"),
    "numbers without a mark.txt": lines("{n} {card}"),
    "titled.txt": "Pub night prompts\n\n" + lines("{card}"),
    "saved again by a spreadsheet.csv": lines("{card},").replace(", round,", '," round"'),
    "and copied from it.txt": lines("{card}\t").replace(", round\t", "\t round"),
    "bullets.txt": lines("- {card}  "),
    "bullets and tabs.txt": lines("•\t{card}\n"),
    "numbers and tabs.txt": lines("{n}.\t{card}\n"),
    "letters.txt": "".join(f"{mark}) {card}\n" for mark, card in zip("abcd", DECK, strict=True)),
    "capitals.csv": "".join(f"{mark}. {card}\n" for mark, card in zip("ABCD", DECK, strict=True)),
    "roman.txt": "\n".join(map(" ".join, zip(["i.", "ii.", "iii.", "iv."], DECK, strict=True))),
    "german.csv": "Nr.;Frage\n" + lines("{n};{card}"),
    "spanish.txt": "Categoría\n" + lines("{card}"),
    "decomposed.txt": lines("{card}").replace("é", "e\u0301").replace(" d", "\xa0d"),
    "strings.json": json.dumps(DECK),
    "objects.json": json.dumps([{"id": 1, "Prompt": card} for card in DECK]).encode("utf-16"),
    "wrapped.json": json.dumps({"name": "x", "tags": ["y"], "prompts": DECK}),
    "json from a chat.txt": f"```json\n{json.dumps(DECK)}\n```\n",
}


@pytest.mark.parametrize("filename", FORMS)
def test_every_form_of_a_deck_gives_the_same_cards(filename):
    assert texts(FORMS[filename], filename) == DECK


def test_so_does_a_workbook():
    assert texts(workbook(Deck=DECK)) == DECK
    rows = [["Pub night"], [], [None, "No.", "Question"], *([None, 1, card] for card in DECK)]
    assert texts(workbook(Notes=["Print on Friday"], Deck=rows)) == DECK


@pytest.mark.parametrize(
    "cards",
    [
        ["3 letter words", "4 letter words", "5 letter words"],
        ["1.5 litre drinks", "2.5 children", "10:30 snacks"],
        ["2001: A Space Odyssey characters", "Fruits"],
        ["# of legs on a spider", "- or +", "[Blank] cheese", "List of chores", "**Bold**", "End"],
        ["A. Lincoln quotes", "J. Lo songs", "T. rex foods", ":-|", ";-)", "???"],
        ["Round things", "Round-the-world trips", "Rounds", "Drinks (no ice)", "End"],
        ['"Star Wars" characters', '"To be or not to be"', "Name a fruit:"],
    ],
)
def test_what_only_looks_like_an_outline_is_kept(cards):
    assert texts("\n".join(cards), "deck.txt") == cards


TWO_LISTS = {
    "headings.txt": "".join(
        f"List {n}\n{lines('{n}. {card}', cards)}\n" for n, cards in [(1, FIRST), (2, SECOND)]
    ),
    "title.txt": f"Lists\n\nList 1:\n{lines('{card}', FIRST)}List 2:\n{lines('{card}', SECOND)}",
    "column.csv": f"list,category\n{lines('List 1,{card}', FIRST)}{lines('List 2,{card}', SECOND)}",
    "no header.csv": lines("{card};List 1", FIRST) + lines("{card};List 2", SECOND),
    "named once.csv": f"list,text\nList 1{lines(',{card}', FIRST)}List 2{lines(',{card}', SECOND)}",
    "side by side.csv": "List 1,List 2\n"
    + "\n".join(map(",".join, zip(FIRST, SECOND, strict=True))),
    "by name.json": json.dumps({"List 1": FIRST, "List 2": SECOND}),
    "arrays.json": json.dumps([FIRST, SECOND]),
    "objects.json": json.dumps(
        {"lists": [{"name": "List 1", "categories": FIRST}, {"name": "List 2", "cards": SECOND}]}
    ),
    "unnamed.json": json.dumps([{"data": FIRST}, {"data": SECOND}]),
    "unnamed words.json": json.dumps([{"id": 1, "words": FIRST}, {"id": 2, "words": SECOND}]),
    "one key each.json": json.dumps([{"List 1": FIRST}, {"List 2": SECOND}]),
    "titled words.json": json.dumps(
        [{"title": "List 1", "words": FIRST}, {"title": "List 2", "words": SECOND}]
    ),
    "bullets and tabs.txt": "List 1\n"
    + lines("•\t{card}\n", FIRST)
    + "List 2\n"
    + lines("•\t{card}\n", SECOND),
    "sheets.xlsx": workbook(**{"List 1": FIRST, "List 2": SECOND}),
}


@pytest.mark.parametrize("filename", TWO_LISTS)
def test_every_form_of_two_lists_gives_the_same_lists(filename):
    assert lists(TWO_LISTS[filename], filename) == {"List 1": FIRST, "List 2": SECOND}


@pytest.mark.parametrize("item", ["{n}. {card}", "{card}"])
def test_any_line_over_a_list_names_it(item):
    pasted = f"Zoo\n{lines(item, FIRST)}\nAtlas\n{lines(item, SECOND)}"
    assert lists(pasted) == {"Zoo": FIRST, "Atlas": SECOND}


@pytest.mark.parametrize("heading", ["Runde {}", "{}. Runde", "Manche {}", "Ronda {}: Varios"])
def test_headings_in_other_languages_are_headings(heading):
    one, two = heading.format(1), heading.format(2)
    assert lists("\n".join(["Kategorie", one, *FIRST, two, *SECOND[:5]])) == {
        one: FIRST,
        two: SECOND[:5],
    }


@pytest.mark.parametrize(
    ("filename", "content"),
    [
        *(
            ("a.txt", f"Zoo ({word} Q, X)\nCats\nDogs\nFish")
            for word in ("never", "ohne", "sin", "sans", "sem")
        ),
        ("a.csv", "list;text;never rolled\nZoo;Cats;Q, X\nZoo;Dogs;Q, X\nZoo;Fish;Q, X"),
        (
            "a.json",
            '[{"name": "Zoo", "never_rolled": ["Q", "X"], "cards": ["Cats", "Dogs", "Fish"]}]',
        ),
    ],
)
def test_a_list_names_letters_that_it_never_rolls(filename, content):
    entries = read(content, filename, LISTS).entries
    assert [(entry.list_name, entry.never_rolled) for entry in entries] == [("Zoo", "Q, X")] * 3


def test_the_column_is_chosen_by_heading_or_by_letter():
    file = b"Wer;Idee\nAna;Obst\nBen;Tiere"
    with pytest.raises(BadFile, match="A “Wer”, B “Idee”"):
        read(file)
    for choice in [{"column": "idee"}, {"column": "B", "header_row": 1}]:
        reading = read_cards(file, "a.csv", CARDS, **choice)
        assert [entry.text for entry in reading.entries] == ["Obst", "Tiere"]
        assert (reading.layout.chosen, reading.warnings) == (["B"], [])
    assert "If it is a heading" in read_cards(file, "a.csv", CARDS, column="2").warnings[0]


def test_a_numbered_card_keeps_its_own_digits():
    assert lists("List 1\n1. 80s bands\n2.7 deadly sins\n3. 3 letter words") == {
        "List 1": ["80s bands", "7 deadly sins", "3 letter words"]
    }


def test_a_line_that_may_be_a_title_is_kept_and_pointed_out():
    reading = read("Pub night\n\nFruits\nTowns\n", "deck.txt")
    assert len(reading.entries) == 3
    assert "If it is a title" in reading.warnings[0]


def test_every_error_is_reported_with_its_row():
    found = errors(f"prompt,tags\nFine,\n{'x' * 201},\n\nA\0B,\n,food\nRed, round,food\n")
    assert [row for row, _ in found] == [3, 5, 6, 7]
    for (_, message), cause in zip(found, ["201", "U+0000", "no text", "quotes"], strict=True):
        assert cause in message


def test_errors_in_json_count_the_cards():
    found = errors(
        '["Fine", null, "", {"tags": []}, "\\ud800", {"text": "x", "tags": 1}]', "a.json"
    )
    assert [row for row, _ in found] == [2, 4, 5, 6]


@pytest.mark.parametrize(
    ("filename", "content", "cause"),
    [
        ("a.csv", "Fruits,food\nTowns,places\n", "no header that says which"),
        ("a.csv", "Fruits,food\nTowns,\nPets,\n", "no header that says which"),
        ("a.csv", "tags\nfood\n", "no “prompt” column"),
        ("a.json", '[\n"Fruits",\n]', "not valid JSON"),
        ("a.json", '{"List 1": ["a"], "List 1": ["b"]}', "comes twice"),
        ("a.json", "[]", "no cards"),
        ("a.json", "7", "must be an array"),
        ("a.json", "[" * 20 + "]" * 20, "nested"),
        ("a.json", "[" * 1_000_000, "nested"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(filename, content, cause):
    assert cause in errors(content, filename)[0][1]


def test_json_has_the_same_limit_on_cards():
    assert len(texts(json.dumps(prompts(20_000)), "a.json")) == 20_000
    with pytest.raises(TooLarge):
        read(json.dumps(prompts(20_001)), "a.json")


@pytest.mark.parametrize(
    "document",
    [
        '{"animal": "Ein Tier", "city": "Eine Stadt"}',
        '{"card": "Ein Tier", "city": "Eine Stadt"}',
        '{"1": "Ein Tier", "2": "Eine Stadt", "3": ""}',
        '{"name": "Deck", "cards": {"animal": "Ein Tier", "city": "Eine Stadt"}}',
        '{"a": {"text": "Ein Tier", "author": "Ana"}, "b": {"text": "Eine Stadt"}}',
    ],
)
def test_json_may_map_keys_to_cards(document):
    entries = read_cards(document.encode(), "deck.json", CARDS).entries
    assert [(e.text, e.list_name) for e in entries] == [("Ein Tier", ""), ("Eine Stadt", "")]

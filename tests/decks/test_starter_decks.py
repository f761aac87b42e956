"""The decks that come with the program. Each test goes by the files that are there."""

from collections import Counter
from uuid import UUID

import pytest

from decks import dealing
from decks.models import Deck
from decks.starter import DeckFile, deck_files, load_starter_decks
from games.rules.letters import default_die
from matching import is_rude, unaccented
from tests.support.room import Room
from tests.support.table import Table

STARTERS = [file for file in deck_files() if not file.practice]
PRACTICE_LISTS = [file for file in deck_files() if file.practice and file.kind == "scattergories"]


def each(files):
    return pytest.mark.parametrize("file", files, ids=lambda file: file.name)


@each(STARTERS)
def test_a_starter_deck_is_large_enough_for_a_season(file):
    cards = file.read().cards
    if file.kind == "scattergories":
        sizes = list(Counter(card.list for card in cards if card.list).values())
        assert len(sizes) >= 12
        assert set(sizes) == {12}
    else:
        assert len(cards) >= 200


@each(deck_files())
def test_a_deck_is_in_the_language_of_its_name_and_fit_for_families(file):
    deck = file.read()
    texts = {text for card in deck.cards for text in (card.text, *card.examples)}
    assert (deck.language.partition("-")[0], deck.audience) == (file.language, "family")
    assert [text for text in texts if is_rude(text, deck.language)] == []


@each(STARTERS)
def test_bots_know_answers_to_every_card_that_they_can_be_dealt(db, file):
    load_starter_decks()
    stock = dealing.stock(file.kind, dealing.for_bots(file.kind, [file.id]))
    cards = {card.id for hand in stock.hands for card in hand}
    known = dealing.examples_for(cards)
    assert stock.language.startswith(file.language)
    assert set(known) == cards
    assert min(map(len, known.values())) >= 6


@each(PRACTICE_LISTS)
def test_a_practice_category_has_answers_for_most_letters(file):
    for card in file.read().cards:
        die = set(default_die(file.language)) - set(card.never_rolled)
        begun = {unaccented(answer)[0].upper() for answer in card.examples}
        assert len(die & begun) > len(die) / 2, card.text


@each(STARTERS)
def test_bots_play_a_round_on_a_starter_deck(api, clock, file):
    load_starter_decks()
    table = Table.gather(api, file.kind, ["ana"], deck=str(file.id))
    table.do("ana", "bots", {"count": 3}).start().draw().write(ana=[])
    assert table.game()["language"].startswith(file.language)
    assert any(answer["text"] for answer in table.round()["answers"])


def test_a_room_rehearses_on_the_practice_lists_of_its_language(api, clock):
    load_starter_decks()
    host, deck = api.guest("Host"), DeckFile("scattergories", "de")
    made = host.post("/rooms", {"kind": deck.kind, "deck": str(deck.id)})
    room = Room(made["id"], host, {}).do("bots", {"count": 5}).start().draw()
    practice = {card.text for card in deck._replace(practice=True).read().cards}
    assert len(set(room.round()["prompts"]) & practice) == 12


@pytest.mark.parametrize("kind", ["double_ditto", "scattergories"])
def test_english_is_listed_first_and_is_the_default(api, kind):
    load_starter_decks()
    decks = api.guest().all("/decks", kind=kind)
    languages = [deck["language"][:2] for deck in decks if deck["starter"]]
    assert sorted(languages) == sorted(file.language for file in STARTERS if file.kind == kind)
    assert UUID(decks[0]["id"]) == dealing.starter_deck(kind) == DeckFile(kind).id
    assert next(deck["language"] for deck in decks if deck["practice"]) == "en"


def test_an_upgrade_keeps_the_english_decks_and_gains_the_rest(db):
    assert dealing.starter_deck("double_ditto") == UUID("4dfb81d3-50dd-5ac6-87af-80ab2e339b90")
    load_starter_decks()
    assert set(Deck.objects.values_list("id", flat=True)) == {file.id for file in deck_files()}

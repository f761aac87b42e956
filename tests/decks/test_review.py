"""The review of a draft."""

import pytest

from decks.models import Deck
from decks.review import drafts
from decks.review.flaws import flaws_in
from decks.starter import load_starter_decks
from tests.decks.test_admin import page, shown
from tests.support.decks import AdminClient, Curated, prompts
from tests.tournaments.club import Club
from tools.measure_review import trials

LONG = "Something that you would take with you " + "if you went away for a long weekend, " * 2


def warnings(deck, reader=None, **query):
    found = (reader or deck.curator).all(f"{deck.path}/review", **query)
    return [(each["text"], each["warning"]) for each in found]


def dismiss(deck, text, warning, **more):
    deck.curator.post(f"{deck.path}/review/dismiss", {"text": text, "warning": warning, **more})


def test_each_dud_is_warned_of_with_a_reason_and_can_still_be_published(curator):
    duds = {
        "Do you like cheese?": ("yes_or_no", "only two answers"),
        "The capital of Peru": ("one_answer", "one right answer"),
        "Days of the week": ("small_set", "only 7"),
        "Dinge im Kühlschrank": ("other_language", "German"),
        "Things in a kitchn": ("typo", "“kitchn” may be a typo for “kitchen”"),
        LONG.strip(): ("too_long", "112 characters"),
        "Name a kind of cheese": ("near_duplicate", "“Cheeses”"),
    }
    deck = Curated(curator, "scattergories")
    cards = ["List 1", "Cheeses", "Rivers", *duds, "List 2", "Cheeses", *prompts(40)[:19]]
    preview = deck.upload(cards, dry_run=True)["review"]
    deck.upload(cards)
    found = curator.all(f"{deck.path}/review", limit=3)

    assert [each["text"] for each in found] == list(duds)
    for each in found:
        warning, reason = duds[each["text"]]
        assert each["warning"] == warning
        assert reason in each["detail"]
        assert deck.card(each["text"]).endswith(each["card"])
    assert preview == [each | {"card": None} for each in found]
    deck.publish(["List 3", *prompts(12, "Room")])


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        ("Tea or coffee?", ["yes_or_no"]),
        ("Fruits or vegetables", []),
        ("Do penguins have knees", ["yes_or_no"]),
        ("Can openers and other gadgets", []),
        ("Months with 31 days", ["small_set"]),
        ("Planets in science fiction", []),
        ("Things in the the kitchen", ["typo"]),
        ("Things that go bang bang", []),
        ("Kinds ofcheese", ["typo"]),
        ("Hors d'oeuvres", []),
    ],
)
def test_duds_are_told_from_good_cards_that_look_like_them(text, warnings):
    assert [flaw for flaw, _ in flaws_in(text, "en", is_category=True)] == warnings


def test_a_small_set_matters_only_with_a_die():
    assert list(flaws_in("A day of the week", "en", is_category=False)) == []


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt"])
def test_most_duds_are_found_and_good_cards_seldom_are(language):
    duds = [t.is_right for t in trials(language) if t.deserved != "good"]
    good = [t.is_right for t in trials(language) if t.deserved == "good"]
    assert sum(duds) >= 0.8 * len(duds)
    assert good.count(False) <= 1


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ja", "冷蔵庫の中の物"),
        ("ru", "Животные на ферме"),
        ("eo", "Bestoj"),
        ("en", "🍕 ?"),
        ("de", "?"),
    ],
)
def test_what_it_cannot_read_is_left_alone(language, text):
    assert list(flaws_in(text, language, is_category=True)) == []


def test_the_starter_decks_pass(db):
    load_starter_decks()
    decks, warned = list(Deck.objects.all()), []
    for deck in decks:
        warned += [(deck.name, each) for each in drafts.of_draft(deck, decks).warnings]
    assert warned == []


def test_a_dismissal_lasts_until_the_card_is_reworded_or_it_is_taken_back(curator):
    deck, dud = Curated(curator), "Is a tomatoe a frut?"
    dismiss(deck, dud, "typo")
    dismiss(deck, dud, "typo")
    assert [each["warning"] for each in deck.upload([dud])["review"]] == ["yes_or_no"]
    deck.publish(prompts(60))
    assert warnings(deck) == [(dud, "yes_or_no")]
    assert warnings(deck, dismissed="true") == [(dud, "typo")]

    curator.patch(deck.card(dud), {"text": "A yelow fruit"})
    assert warnings(deck) == [("A yelow fruit", "typo")]
    dismiss(deck, "A yelow fruit", "typo")
    dismiss(deck, "A yelow fruit", "typo", dismissed=False)
    assert warnings(deck) == [("A yelow fruit", "typo")]
    curator.patch(deck.card("A yelow fruit"), {"retired": True})
    assert warnings(deck) == []


def test_only_decks_whose_cards_the_reader_may_see_are_compared(api, clock, curator):
    club, rivals = Club(api), Club(api, "Rivals")
    Curated(curator, name="Shared").publish(["Types of cheeses", *prompts(60)])
    Curated(rivals.organizer, name="Theirs", league=rivals.id).upload(["Board games"])
    last_year = Curated(club.organizer, name="Last year", league=club.id)
    last_year.upload(["Farm animals"])
    deck = Curated(club.organizer, league=club.id)
    cards = ["A kind of cheese", "Board games", "A farm animal"]

    assert [each["text"] for each in deck.upload(cards, dry_run=True)["review"]] == cards[2:]
    [found] = deck.upload(cards)["review"]
    assert "“Farm animals” in the deck “Last year”" in found["detail"]
    assert warnings(deck, curator) == [(card, "in_another_deck") for card in cards]
    assert warnings(deck) == [("A farm animal", "in_another_deck")]
    club.organizer.patch(last_year.card("Farm animals"), {"text": "Rivers"})
    assert warnings(deck) == []


def test_an_organizer_hears_of_a_starter_card_but_not_of_one_that_a_curator_added(api, curator):
    load_starter_decks()
    starter = Deck.objects.get(starter=True, kind="double_ditto", language="en")
    curator.post(f"/decks/{starter.id}/cards", {"text": "A secret handshake"})
    club = Club(api)
    deck = Curated(club.organizer, league=club.id)
    deck.upload(["Name a pizza topping", "A secret handshake", "A yelow flower"])
    repeat = "Name a pizza topping", "in_another_deck"
    assert warnings(deck) == [("A yelow flower", "typo"), repeat]
    assert ("A secret handshake", "in_another_deck") in warnings(deck, curator)


def test_a_large_deck_is_reviewed_in_steps(curator):
    deck = Curated(curator)
    deck.upload([*prompts(600), "A yelow fruit"])
    progress = [0]
    while progress[-1] < 1:
        review = curator.get(f"{deck.path}/review", wait=0)
        progress.append(review["progress"])
    assert len(progress) > 4
    assert progress == sorted(set(progress))
    assert review["count"] == 1


def test_the_admin_shows_warnings_in_the_preview_and_before_publishing(curator):
    deck, desk = Curated(curator), AdminClient(curator)
    preview = desk.post(page(deck, "import/"), {"pasted": "A yelow fruit\nIs it hot?"}, follow=True)
    assert "typo for “yellow”" in shown(preview)
    address = preview.redirect_chain[-1][0]
    form = {"action": "dismiss", "text": "A yelow fruit", "warning": "typo"}
    again = desk.post(page(deck, "review/"), form, headers={"Referer": address}, follow=True)
    assert "Add 2 cards" in shown(again)
    assert "typo for" not in shown(again)

    desk.post(address)
    assert warnings(deck) == [("Is it hot?", "yes_or_no")]
    assert "asks for yes or no" in shown(desk.get(page(deck, "publish/")))
    assert "typo for" in shown(desk.get(page(deck, "review/?dismissed=1")))
    away = {"Referer": "https://elsewhere.example/"}
    restored = desk.post(page(deck, "review/"), form | {"action": "restore"}, headers=away)
    assert restored.url == page(deck, "review/")
    assert len(warnings(deck)) == 2

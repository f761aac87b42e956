from concurrent.futures import ThreadPoolExecutor
from uuid import UUID, uuid4

import pytest
from django.db import connection

from decks import dealing
from decks.kinds import kind_named
from decks.models import Deck, DeckVersion
from decks.starter import deck_files, load_starter_decks
from eventlog.errors import Invalid
from matching import Ruling
from tests.support.decks import Curated, prompts


def dealt(*decks, kind="double_ditto"):
    return dealing.stock(kind, [UUID(deck.id) for deck in decks]).hands


def texts(hands):
    return [card.text for hand in hands for card in hand]


def test_games_see_the_draft_only_once_it_is_published(curator):
    deck = Curated(curator).publish(prompts(60))
    first = dealt(deck)
    curator.patch(deck.card("Prompt 1"), {"text": "Reworded"})
    curator.patch(deck.card("Prompt 2"), {"retired": True})
    curator.post(f"{deck.path}/cards", {"text": "New"})
    assert dealt(deck) == first
    assert curator.get(deck.path)["has_changes"]

    second = dealt(deck.publish())
    assert texts(second) == ["Reworded", *prompts(60)[2:], "New"]
    assert second[0][0].id == first[0][0].id
    assert second[0][0].deck_version != first[0][0].deck_version


def test_changes_say_what_and_who(api, curator):
    deck = Curated(curator).publish(prompts(60))
    api.staff("curator", "Max").patch(deck.card("Prompt 1"), {"text": "Reworded"})
    curator.patch(deck.card("Prompt 2"), {"retired": True})
    curator.patch(deck.card("Prompt 3"), {"tags": ["only a tag"]})
    deck.upload(["New"])
    changes = curator.all(f"{deck.path}/changes")
    assert [(c["change"], c["text"], c["was"], c["by"]) for c in changes] == [
        ("edited", "Reworded", "Prompt 1", "Max"),
        ("retired", "Prompt 2", None, "Cora"),
        ("added", "New", None, "Cora"),
    ]
    deck.publish()
    assert curator.all(f"{deck.path}/changes") == []
    assert curator.all(f"{deck.path}/changes", since=1) == changes


def test_publishing_no_change_makes_no_version(curator):
    deck = Curated(curator).publish(prompts(60)).publish()
    assert [version["number"] for version in curator.all(f"{deck.path}/versions")] == [1]


def test_a_deck_that_cannot_be_played_is_refused_with_the_reasons(curator):
    empty = curator.send("POST", f"{Curated(curator).path}/publish")
    assert (empty.status_code, empty.json()["code"]) == (409, "deck_not_playable")
    assert "this deck has 0" in empty.json()["detail"]

    deck = Curated(curator, "scattergories")
    deck.upload(["List 1", *prompts(2), "List 2", *prompts(21, "More")])
    assert curator.send("POST", f"{deck.path}/publish").json()["reasons"] == [
        "The list “List 1” needs 3 to 20 cards, and has 2.",
        "The list “List 2” needs 3 to 20 cards, and has 21.",
    ]
    curator.patch(deck.card("More 13"), {"list": "list  1"})
    assert [len(hand) for hand in dealt(deck.publish(), kind="scattergories")] == [3, 20]


def test_a_lists_letters_reach_games_once_published(curator):
    deck = Curated(curator, "scattergories").publish(prompts(12))
    lists = f"{deck.path}/lists"
    assert curator.refusal("PATCH", lists, {"name": "List 1", "never_rolled": "Q7"})[0] == 400
    assert curator.refusal("PATCH", lists, {"name": "List 9", "never_rolled": "Q"})[0] == 404
    curator.patch(lists, {"name": "list 1", "never_rolled": "Q, X"})
    assert dealt(deck, kind="scattergories")[0][0].never_rolled == ""
    [change] = curator.all(f"{deck.path}/changes")
    assert (change["change"], change["text"], change["list"]) == ("letters", "Q, X", "List 1")
    assert dealt(deck.publish(), kind="scattergories")[0][0].never_rolled == "Q, X"


def test_a_change_made_meanwhile_is_neither_saved_over_nor_published(api, curator):
    deck = Curated(curator)
    deck.upload(prompts(60))
    card, draft = deck.card("Prompt 1"), curator.get(f"{deck.path}/draft")
    edit = {"text": "Mine", "stamp": curator.get(card)["stamp"]}
    api.staff("curator", "Max").patch(card, {"text": "Theirs"})
    assert curator.refusal("PATCH", card, edit) == (409, "changed_meanwhile")
    seen = {"revision": draft["revision"]}
    assert curator.refusal("POST", f"{deck.path}/publish", seen) == (409, "changed_meanwhile")
    assert (deck.texts()[0], curator.get(deck.path)["version"]) == ("Theirs", None)


def test_a_family_deck_warns_of_rude_cards(curator):
    deck, cards = Curated(curator), ["Shit jobs", "Sights of Scunthorpe", *prompts(60)]
    warning = "“Shit jobs” looks rude for a family deck."
    assert deck.upload(cards)["warnings"] == [warning]
    assert [card["text"] for card in deck.cards() if card["rude"]] == ["Shit jobs"]
    assert curator.post(f"{deck.path}/publish")["warnings"] == [warning]
    assert Curated(curator, audience="adults").upload(cards)["warnings"] == []


def test_a_deck_too_small_for_a_usual_table_says_so(curator):
    deck = Curated(curator)
    deck.upload(prompts(kind_named("double_ditto").min_cards))
    [warning] = curator.post(f"{deck.path}/publish")["warnings"]
    assert "A usual table needs" in warning


def test_a_second_deck_of_one_name_is_pointed_out(curator):
    Curated(curator)
    second = curator.post("/decks", {"name": "pub night", "kind": "double_ditto"})
    assert second["warnings"] == ["Another Double Ditto deck is called “Pub night”. Rename one."]


def test_an_archived_starter_deck_is_no_longer_the_default(curator):
    load_starter_decks()  # those in other languages are larger, but do not stand in
    starter = dealing.starter_deck("double_ditto")
    other = Curated(curator).publish(prompts(60))
    [warning] = curator.patch(f"/decks/{starter}", {"archived": True})["warnings"]
    assert "now use “Pub night”" in warning
    assert str(dealing.starter_deck("double_ditto")) == other.id


def test_a_card_that_no_version_held_can_be_deleted(curator):
    deck = Curated(curator, "scattergories").publish(prompts(14))
    curator.delete(deck.card("Prompt 13"))
    curator.patch(deck.card("Prompt 14"), {"list": "List 1"})
    assert curator.refusal("DELETE", deck.publish().card("Prompt 14")) == (409, "card_published")


def test_one_card_in_two_decks_played_together_is_one_card(curator):
    ours = Curated(curator).publish(["A child's toys", *prompts(60)])
    theirs = Curated(curator, language="en-GB").publish(["a child’s toys", *prompts(60, "More")])
    assert texts(dealt(ours, theirs, ours)) == [
        "A child's toys",
        *prompts(60),
        *prompts(60, "More"),
    ]


def test_a_game_cannot_use_a_deck_that_does_not_fit(curator):
    good = Curated(curator).publish(prompts(60))
    for other, cause in [
        (Curated(curator), "no published deck"),
        (Curated(curator, "scattergories").publish(prompts(12)), "not a Double Ditto deck"),
        (Curated(curator, language="de").publish(prompts(60)), "different languages"),
    ]:
        with pytest.raises(Invalid, match=cause):
            dealt(good, other)


def test_a_ruling_applies_without_publishing_and_replaces_an_earlier_one(curator):
    deck = Curated(curator).publish(prompts(60))
    rulings, card = f"{deck.card('Prompt 1')}/rulings", dealt(deck)[0][0].id
    curator.post(rulings, {"a": "sofa", "b": "couch", "same": True})
    made = curator.post(rulings, {"a": "Couch", "b": "the sofa", "same": False})
    assert dealing.rulings_for([card, uuid4()]) == [Ruling(("Couch", "the sofa"), False, card=card)]
    assert curator.refusal("POST", rulings, {"a": "Sofa", "b": "sofa!", "same": False})[0] == 400
    curator.delete(f"{rulings}/{made['id']}")
    assert dealing.rulings_for([card]) == []


def test_only_what_was_never_published_can_be_deleted(curator):
    deck = Curated(curator).publish(prompts(60))
    deck.upload(["Mistake"])
    curator.delete(deck.card("Mistake"))
    assert deck.texts() == prompts(60)
    assert curator.refusal("DELETE", deck.card("Prompt 1")) == (409, "card_published")
    assert curator.refusal("DELETE", deck.path) == (409, "deck_published")

    draft = Curated(curator)
    draft.upload(["Fruits"])
    curator.delete(draft.path)
    assert curator.refusal("GET", draft.path)[0] == 404


def test_a_card_is_checked_however_it_arrives(curator):
    deck = Curated(curator)
    deck.upload(["Fruits", "Towns"])
    cards = f"{deck.path}/cards"
    assert curator.refusal("POST", cards, {"text": " fruits "}) == (409, "duplicate_card")
    assert curator.refusal("PATCH", deck.card("Towns"), {"text": "FRUITS"})[0] == 409
    assert curator.refusal("POST", cards, {"text": "  "})[0] == 400
    assert curator.refusal("POST", cards, {"text": "Pets", "list": "List 1"})[0] == 400
    assert curator.refusal("POST", "/decks", {"name": "x", "kind": "chess"})[0] == 400
    assert curator.refusal("PATCH", deck.path, {"language": "English"})[0] == 400


def test_cards_are_found_by_text_and_tag(curator):
    deck = Curated(curator)
    deck.upload("text,tags\nВиды СЫРА,food\nFish,sea food\nCakes,(c++); food", "a.csv")
    assert deck.texts(search="сыра") == ["Виды СЫРА"]
    assert deck.texts(tag="Food") == ["Виды СЫРА", "Cakes"]
    assert deck.texts(tag="(c++)") == ["Cakes"]


def test_players_can_choose_a_deck_but_never_see_its_cards(api, curator):
    deck, draft = Curated(curator).publish(prompts(60)), Curated(curator, name="Draft")
    archived = Curated(curator, name="Old").publish(prompts(60))
    curator.patch(archived.path, {"archived": True})
    card = deck.card("Prompt 1")

    for someone in (api.guest(), api.staff("organizer")):
        assert [found["id"] for found in someone.all("/decks")] == [deck.id]
        assert someone.get(deck.path)["card_count"] == 60
        assert someone.refusal("GET", draft.path)[0] == 404
        secrets = ["cards", "changes", "near-duplicates", "export.csv", "export.xlsx"]
        secrets += ["export.json", "export.pdf"]
        for path in [*(f"{deck.path}/{s}" for s in secrets), card, f"{card}/rulings"]:
            assert someone.refusal("GET", path) == (403, "not_curator")
            assert api.refusal("GET", path)[0] == 401
        assert someone.refusal("GET", "/decks?drafts=true")[0] == 403
        assert someone.refusal("POST", f"{deck.path}/publish")[0] == 403
        assert someone.refusal("PATCH", card, {"retired": True})[0] == 403
        upload = {"files": {"file": ("a.txt", b"Prompt 1")}}
        assert someone.refusal("POST", f"{deck.path}/import?dry_run=true", **upload)[0] == 403


def test_loading_the_starter_decks_again_keeps_a_curators_edits(curator):
    load_starter_decks()
    path = f"/decks/{dealing.starter_deck('double_ditto')}"
    card = curator.get(f"{path}/cards")["results"][0]
    curator.patch(f"{path}/cards/{card['id']}", {"text": "Reworded"})
    load_starter_decks()
    assert curator.get(f"{path}/cards")["results"][0]["text"] == "Reworded"
    assert Deck.objects.count() == DeckVersion.objects.count() == len(deck_files())


def test_processes_that_start_together_load_the_starter_decks_once(committing_db):
    def start(_):
        try:
            load_starter_decks()
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(start, range(3)))
    assert Deck.objects.count() == DeckVersion.objects.count() == len(deck_files())

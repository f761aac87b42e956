"""A league's own decks."""

import pytest

from decks import dealing
from tests.support.decks import AdminClient, Curated, prompts
from tests.tournaments.club import Club


@pytest.fixture
def club(api, clock):
    return Club(api)


@pytest.fixture
def deck(club):
    return Curated(club.organizer, league=club.id).publish(prompts(60, "Secret"))


def listed(reader, **filters):
    return [found["id"] for found in reader.all("/decks", **filters)]


def hosting(host, deck, **more):
    return host.send("POST", "/games", {"kind": "double_ditto", "deck": deck.id, **more})


def test_its_organizers_edit_it_as_curators_do(club, deck):
    club.organizer.patch(deck.card("Secret 1"), {"text": "Reworded"})
    club.organizer.post(f"{deck.card('Reworded')}/rulings", {"a": "x", "b": "y", "same": True})
    assert club.organizer.post(f"{deck.path}/publish")["version"] == 2
    assert b"Reworded" in deck.export("csv")
    club.organizer.delete(Curated(club.organizer, name="Mistake", league=club.id).path)
    assert club.organizer.refusal("POST", "/decks", {"name": "x", "kind": "double_ditto"})[0] == 403


def test_it_is_listed_only_in_its_league(api, club, deck):
    draft = Curated(club.organizer, name="Quiz", league=club.id)
    assert listed(api.guest()) == listed(Club(api, "Rivals").organizer, drafts="true") == []
    assert listed(club.organizer) == listed(club.organizer, league=club.id) == [deck.id]
    assert listed(club.organizer, league=club.id, drafts="true") == [deck.id, draft.id]
    assert api.guest().refusal("GET", f"/decks?league={club.id}&drafts=true")[0] == 403


def test_nobody_else_can_read_or_play_it(api, club, deck):
    rival, member = Club(api, "Rivals"), club.tournament(0).import_roster(b"Ada")["entrants"][0]
    assert member["new"]
    for other in (api.guest(), rival.organizer):
        for part in ("cards", "draft", "changes", "export.csv", "statistics", "pairs"):
            assert other.refusal("GET", f"{deck.path}/{part}")[0] == 403
        assert (
            hosting(other, deck).status_code == hosting(other, deck, draft=True).status_code == 400
        )
        body = {"name": "Mine", "kind": "double_ditto", "league": club.id}
        assert other.refusal("POST", "/decks", body)[0] == 403
    body = {"name": "Open", "kind": "double_ditto", "deck": deck.id}
    assert rival.organizer.refusal("POST", "/tournaments", body)[0] == 400


def test_its_league_deals_it(club, deck):
    event = club.tournament(4, deck=deck.id)
    event.start()
    assert event.table(1, 1).draw().round()["prompts"][0].startswith("Secret")


def test_a_guest_cannot_play_an_archived_deck(api, curator):
    deck = Curated(curator).publish(prompts(60))
    curator.patch(deck.path, {"archived": True})
    assert "has been archived" in hosting(api.guest(), deck).json()["detail"]


def test_an_organizer_tries_a_draft_in_an_unranked_game(club):
    deck = Curated(club.organizer, league=club.id)
    deck.upload(prompts(60))
    assert hosting(club.organizer, deck).status_code == 400
    assert hosting(club.organizer, deck, draft=True).json()["ranked"] is False


def test_only_a_curator_hands_a_deck_over(api, club, curator):
    deck = Curated(curator).publish(prompts(60))
    assert club.organizer.refusal("PATCH", deck.path, {"league": club.id})[0] == 403
    assert curator.refusal("PATCH", deck.path, {"league": deck.id})[0] == 400
    form = {"name": "Pub night", "language": "en", "audience": "family"}
    page = f"/admin/decks/deck/{deck.id}/change/"
    AdminClient(curator).post(page, form | {"scope": f"league:{club.id}"})
    assert club.organizer.get(deck.path)["league"] == club.id
    assert listed(api.guest()) == []
    assert club.organizer.refusal("PATCH", deck.path, {"league": None})[0] == 403
    assert curator.patch(deck.path, {"league": None})["league"] is None

    starter = f"/decks/{dealing.starter_deck('double_ditto')}"
    assert curator.refusal("PATCH", starter, {"league": club.id})[0] == 400


def test_a_private_leagues_deck_does_not_exist_for_outsiders(api, club, deck, curator):
    club.organizer.patch(club.path, {"private": True, "name": "Class 4b"})
    for path in (deck.path, f"{deck.path}/cards", f"/decks?league={club.id}"):
        assert api.guest().refusal("GET", path)[0] == 404
    assert len(curator.all(f"{deck.path}/cards")) == 60
    for page in ("", f"{deck.id}/change/"):
        text = AdminClient(curator).get(f"/admin/decks/deck/{page}").text
        assert ("A private league" in text, "Class 4b" in text) == (True, False)

"""Whose games a card's statistics and the curators' queue are made from."""

from eventlog import rebuilding
from scoring.cards.models import CardPlay
from scoring.cards.projection import CARDS
from tests.rulings.hall import Hall
from tests.support.decks import AdminClient, Curated, prompts
from tests.support.table import Table


def seen(reader, deck):
    """The first card's plays and commonest answer, and the queue's length."""
    card = reader.get(f"{deck.path}/statistics")["results"][0]
    texts = [answer["text"] for answer in card["commonest"]]
    return card["plays"], texts, len(reader.all(f"{deck.path}/pairs"))


def admin_pages(curator):
    desk = AdminClient(curator)
    return "".join(
        desk.get(f"/admin/cards/{page}/").text for page in ("playedpair", "cardstatistics")
    )


PLAYED, UNPLAYED = (1, ["quux", "zork"], 1), (0, [], 0)


def test_a_voided_round_is_left_out(night, deck, project):
    hall = night(tables=1)
    hall.declare(1).close_round()
    project()
    assert seen(deck.curator, deck) == PLAYED
    hall.event.post("/rounds/1/void", {"reason": "The wrong seating"})
    project()
    assert seen(deck.curator, deck) == UNPLAYED
    assert rebuilding.differences(CARDS) == []


def test_a_hosts_own_cards_are_left_out(api, project):
    host, *others = players = api.guests("ana", "ben", "cy")
    game = host.post("/games", {"kind": "double_ditto", "cards": ["Things at Gran's"]})
    for player in others:
        player.post("/games/join", {"code": game["code"]})
    table = Table(game["id"], {player.name: player for player in players}).start()
    table.play_round(ana="brie", ben="brie")
    project()
    assert (table.game()["status"], CardPlay.objects.count()) == ("finished", 0)


def test_a_private_leagues_games_do_not_show_on_a_public_deck(night, club, deck, project):
    night(tables=1).declare(1).close_round()
    project()
    assert "zork" in admin_pages(deck.curator)
    club.organizer.patch(club.path, {"private": True})
    assert seen(deck.curator, deck) == UNPLAYED
    assert "zork" not in admin_pages(deck.curator)


def test_a_private_league_alone_sees_how_its_own_deck_plays(club, curator, project):
    club.organizer.patch(club.path, {"private": True})
    deck = Curated(club.organizer, league=club.id).publish(prompts(20))
    Hall(club, deck, tables=1).declare(1).close_round()
    project()
    assert seen(club.organizer, deck) == PLAYED
    for route in ("statistics", "pairs", "precedents"):
        assert curator.send("GET", f"{deck.path}/{route}").status_code in (403, 404)
    assert "zork" not in admin_pages(curator)


def test_a_card_that_is_retired_from_statistics_is_marked_and_says_what_is_left(
    night, deck, project
):
    night(tables=1).declare(1).close_round()
    project()
    desk, url = AdminClient(deck.curator), f"/admin/cards/cardstatistics/?deck={deck.id}"
    retire = {"action": "retire", "_selected_action": deck.cards()[0]["id"]}
    page = desk.post(url, retire, follow=True).text
    assert (deck.texts(retired=True), "Prompt 1<" in page) == (["Prompt 1"], False)
    assert (
        f"/admin/decks/deck/{deck.id}/publish"
        in page.partition("messagelist")[2].partition("</ul>")[0]
    )
    assert 'Prompt 1</a> <span class="badge warn">Retired' in desk.get(f"{url}&status=all").text

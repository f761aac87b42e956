"""Two games that differ only in a secret look the same, byte for byte, on every route."""

from uuid import UUID, uuid4

import pytest

from eventlog.transactions import transaction
from games import play, tables
from games.api.urls import GAME, urlpatterns
from games.rules import events, secrecy
from games.rules import table as table_moves
from games.rules.kinds import KINDS
from games.rules.pieces import Card, Deal
from games.rules.settings import ChosenSettings
from tests.games.tabletop import id_of
from tests.support.table import Table
from tests.tournaments.club import Club

OF_THE_ID = {"x-request-id", "etag"}
UNPACKED = {"Accept-Encoding": "identity"}  # packed, a length varies with the ids and times
READABLE = [
    str(route.pattern).replace(GAME, "").replace("<int:round>", "1")
    for route in urlpatterns
    if GAME in str(route.pattern) and hasattr(route.callback.view_class, "get")
]


def dealt(texts, letters=""):
    cards = tuple(Card(id_of(text), id_of("deck"), text) for text in texts)
    return Deal("en", cards, letters)


def twelve(word):
    return [f"{word} {number}" for number in range(12)]


class Hall:
    """Games between the same three people: casual, or at a tournament's tables."""

    def __init__(self, api, tournament):
        self.tournament = tournament
        self.players = api.guests("ana", "ben", "cy")
        club = Club(api)
        self.organizer, self.referee, self.scope = (
            club.organizer,
            club.referee(),
            f"league:{club.id}",
        )
        self.api, self.heat = api, uuid4()
        # All of them are rivals of ben, whose secrets differ.
        self.onlookers = [self.players[0], *([self.organizer, api] if tournament else [])]

    def table(self, kind, deal, players=None):
        players = players or self.players
        if self.tournament:
            rules, seated = KINDS[kind], [UUID(player.id) for player in players]
            settings = tables.settings_for(rules, ChosenSettings(rounds=2))
            by = UUID(self.organizer.id)
            id = tables.open_table(
                rules, settings, deal, seated, by=by, scope=self.scope, heat=self.heat
            )
            return Table(str(id), {player.name: player for player in players})
        table = Table.gather(self.api, kind, players, rounds=2)
        with transaction():
            game = play.lock(UUID(table.id))
            play.perform_on(game, game.state.host, table_moves.start, lambda _: deal)
        return table

    def look_alike(self, one, other):
        return all(
            all_that_is_shown(one, onlooker) == all_that_is_shown(other, onlooker)
            for onlooker in self.onlookers
        )


def all_that_is_shown(table, client):
    """Headers too, and so lengths. Only the game's id, its code and their digest are masked."""
    game = table.game()
    history = [f"?version={version}" for version in range(1, game["version"] + 1)]
    shown = {}
    for path in [*READABLE, *history]:
        response = client.send("GET", table.path + path, headers=UNPACKED)
        assert response.status_code == 200, response.text
        headers = {name: value for name, value in response.headers.items() if name not in OF_THE_ID}
        shown[path] = headers, response.text.replace(table.id, "ID").replace(game["code"], "CODE")
    return shown


@pytest.fixture(params=["casual", "tournament"])
def hall(request, api, clock):
    return Hall(api, tournament=request.param == "tournament")


def twins(hall):
    return [hall.table("scattergories", dealt(twelve("Category"), "PR")).draw() for _ in range(2)]


def test_every_route_that_reads_a_game_is_compared():
    assert set(READABLE) >= {"", "/rounds/1", "/events", "/stream"}


def test_every_event_says_who_may_see_it():
    assert set(secrecy.SHOWN) == set(events.ALL)


def test_a_rivals_draft_does_not_show_nor_that_there_is_one(hall):
    one, other = twins(hall)
    one.write(ben="pear", final=False).write(ben="pear, plum, apple", final=False)
    assert hall.look_alike(one, other)


def test_a_rivals_final_sheet_does_not_show_until_the_reveal(hall):
    one, other = twins(hall)
    one.write(ben=[], ana="pig")
    other.write(ben=twelve("Pomegranate"), ana="pig")
    assert hall.look_alike(one, other)
    assert not hall.look_alike(one.write(cy=[]), other.write(cy=[]))


def test_a_game_that_ends_before_the_reveal_keeps_its_sheets_secret(hall):
    one, other = twins(hall)
    for table, sheet in [(one, "pear"), (other, "a pomegranate, plum")]:
        table.write(ben=sheet).do("ben", "leave").do("cy", "leave")
    assert one.game()["status"] == "abandoned"
    assert hall.look_alike(one, other)


def test_a_rivals_ballot_does_not_show_until_the_vote_closes(hall, clock):
    one, other = twins(hall)
    for table, ballots in [(one, [True, True]), (other, [True, False])]:
        vote = table.write(ana="pig", ben=[], cy=[]).challenge("ben", answer="ana:pig")
        for accept in ballots:
            table.vote(vote, ben=accept)
    assert hall.look_alike(one, other)
    clock.advance(30)
    assert not hall.look_alike(one, other)


@pytest.mark.parametrize(
    ("kind", "deals"),
    [
        ("double_ditto", [dealt(["Cheeses", "Dogs"]), dealt(["Cheeses", "Things that fly"])]),
        ("scattergories", [dealt(twelve("Category"), letters) for letters in ("PR", "PÑST")]),
    ],
)
def test_the_next_card_or_letter_does_not_show_until_it_is_drawn(hall, kind, deals):
    one, other = (hall.table(kind, deal) for deal in deals)
    for table in (one, other):
        table.play_round(ana="pear")
    assert hall.look_alike(one, other)
    assert not hall.look_alike(one.draw(), other.draw())


def test_the_list_does_not_show_before_the_first_roll(hall):
    lists = (dealt(twelve(word), "PR") for word in ("Category", "Another category"))
    assert hall.look_alike(*(hall.table("scattergories", deal) for deal in lists))


# Between the tables of one tournament round


@pytest.fixture
def heat(api, clock):
    """A table that has finished, and one that has not begun, with the same deal."""
    hall, deal = Hall(api, tournament=True), dealt(twelve("Category"), "PR")
    fast = hall.table("scattergories", deal)
    slow = hall.table("scattergories", deal, [*api.guests("di", "eve"), hall.referee])
    fast.play_round(ana="Pangolin")
    fast.play_round(ana="Rhino")
    return hall, fast, slow


def secrets_shown(table, client):
    shown = "".join(text for _, text in all_that_is_shown(table, client).values())
    return [secret for secret in ("Category", '"P"', "Pangolin") if secret in shown]


def test_a_slow_table_learns_only_the_scores_of_a_fast_one(heat, api):
    _, fast, slow = heat
    for outsider in (slow["di"], api):
        assert secrets_shown(fast, outsider) == []
        game = outsider.get(fast.path)
        assert ([p["score"] for p in game["players"]], game["code"]) == ([2, 0, 0], None)
    assert slow["di"].refusal("POST", f"{fast.path}/rounds/1/ready") == (403, "not_a_player")


def test_officials_see_cards_and_revealed_answers_unless_they_are_playing(heat):
    hall, fast, _ = heat
    assert len(secrets_shown(fast, hall.organizer)) == 3
    assert secrets_shown(fast, hall.referee) == []


def test_every_table_is_public_once_all_have_ended(heat, api):
    hall, fast, slow = heat
    hall.organizer.post(f"{slow.path}/abandon")
    assert len(secrets_shown(fast, api)) == 3


def test_a_referee_answers_a_call_with_a_ruling_and_the_table_hears_why(api, clock):
    hall = Hall(api, tournament=True)
    table = twins(hall)[0].write(ana="pig", ben=[], cy=[]).do("ben", "referee-call")
    ruling = {"answer": table.answer("ana:pig")["id"], "stands": False, "reason": "Not a Category"}
    assert table["ben"].refusal("POST", table.round_path("rulings"), ruling) == (403, "not_referee")
    hall.referee.post(table.round_path("rulings"), ruling)
    hall.referee.post(f"{table.path}/resume")

    [told] = [event for event in table.events() if event["type"] == "answer_ruled"]
    assert (told["actor"], told["data"]["reason"]) == (hall.referee.id, "Not a Category")
    assert secrets_shown(table, api) == []
    assert table.close_round()["ana"] == 0

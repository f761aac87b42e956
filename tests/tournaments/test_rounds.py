"""Draws, and starting a round."""

from itertools import combinations
from uuid import UUID

import pytest

from games.models import Listing as GameListing
from games.tables import state_of


def test_a_club_night_from_roster_to_finish(club):
    night = club.tournament(9)
    draft = night.draw()
    assert (draft["number"], draft["status"], draft["repeats"]) == (1, "draft", 0)
    assert [(t["number"], len(t["players"]), t["game"]) for t in draft["tables"]] == [
        (1, 5, None),
        (2, 4, None),
    ]
    assert night["Ana"].get(f"{night.path}/me")["table"] is None

    started = night.post("/rounds/1/start")
    [table] = [t for t in started["tables"] if night["Ana"].id in t["players"]]
    me = night["Ana"].get(f"{night.path}/me")
    assert (me["round"], me["table"], me["game"]) == (1, table["number"], table["game"])
    game = night["Ana"].get(f"/games/{me['game']}")
    assert (game["status"], game["rounds_total"], game["settings"]["late_join"]) == (
        "playing",
        12,
        False,
    )
    assert [player["id"] for player in game["players"]] == table["players"]

    for table in started["tables"]:
        scores = {name: int(name == "Ana") for name in night.names(table["players"])}
        night.result(1, table["number"], scores)
    night.play()
    assert night.refusal("POST", "/rounds") == (409, "no_rounds_left")
    assert night.post("/finish")["status"] == "finished"
    me = night["Ana"].get(f"{night.path}/me")
    assert (me["rank"], me["points"], me["playing"]) == (1, 2, False)
    assert night.refusal("POST", "/entrants", {"name": "Zed"}) == (409, "tournament_over")


def test_sixteen_players_meet_everyone_once_in_five_rounds(club):
    event = club.tournament(16, rounds=5)
    rounds = [event.play() for _ in range(5)]
    pairs = [
        p for round in rounds for table in event.seating(round) for p in combinations(table, 2)
    ]
    assert len(set(pairs)) == len(pairs) == 120
    assert [round["repeats"] for round in rounds] == [0] * 5


def test_swiss_seats_players_near_each_other_in_the_standings(club):
    event = club.tournament(16, format="swiss")
    event.play("Ana Eve Ida Max", "Ben Flo Jo Ned", "Cy Gus Kit Oz", "Di Hal Lu Pia")
    draft = event.draw()
    assert event.seating(draft)[0] == ["Ana", "Ben", "Cy", "Di"]
    assert event.seating(draft)[3] == ["Max", "Ned", "Oz", "Pia"]
    assert draft["repeats"] == 0


@pytest.mark.parametrize("format", ["rotation", "swiss"])
def test_drawing_again_gives_another_draft_and_its_seed_gives_a_draft_back(club, format):
    event = club.tournament(16, format=format)
    first, second = event.draw(), event.draw()
    assert second["number"] == 1
    assert sorted(event.seating(first)) != sorted(event.seating(second))
    assert event.draw(seed=first["draft"]["seed"]) == first


def test_a_draft_seated_by_hand_reports_its_repeats(club):
    event = club.tournament(8)
    event.play("Ana Ben Cy Di", "Eve Flo Gus Hal")
    draft = event.seat("Ana Ben Eve Flo", "Cy Di Gus Hal")
    assert draft["repeats"] == 4
    assert sorted(event.ids("Ana", "Ben")) in draft["draft"]["repeat_pairs"]
    assert event.post("/rounds/2/start")["repeats"] == 4


@pytest.mark.parametrize(
    ("tables", "refusal"),
    [
        (["Ana Ben Cy", "Di Eve Flo Gus Hal"], (400, "invalid")),
        (["Ana Ben Cy Di", "Ana Eve Flo Gus Hal"], (400, "invalid")),
        (["Ana Ben Cy Di Eve"], (409, "wrong_players")),
        ([], (409, "wrong_players")),
    ],
)
def test_a_wrong_seating_leaves_the_draft_as_it_was(club, tables, refusal):
    event = club.tournament(8)
    draft = event.draw()
    seating = [event.ids(*table.split()) for table in tables]
    assert event.refusal("PUT", "/rounds/1", {"tables": seating}) == refusal
    assert event.get("/rounds/1") == draft


def test_only_organizers_see_a_draft(club, api):
    event = club.tournament(4)
    event.draw()
    for outsider in (api, event["Ana"], club.referee()):
        assert outsider.refusal("GET", f"{event.path}/rounds/1") == (404, "not_found")
        assert outsider.all(f"{event.path}/rounds") == []
    event.organizer.delete(f"{event.path}/rounds/1")
    assert event.refusal("POST", "/rounds/1/start") == (404, "not_found")


@pytest.mark.parametrize("key", [{}, {"Idempotency-Key": "start"}])
def test_starting_60_tables_and_retrying_makes_60_games(club, key):
    event = club.tournament(240, rounds=1)
    event.draw()
    started = event.post("/rounds/1/start", headers=key)
    assert event.post("/rounds/1/start", headers=key) == started
    assert len({table["game"] for table in started["tables"]}) == GameListing.objects.count() == 60


def test_after_round_3_one_leaves_and_one_joins(club):
    event = club.tournament(8, rounds=5)
    for _ in range(3):
        event.play()
    history, points = event.get("/rounds"), event["Ana"].get(f"{event.path}/me")["points"]
    event["Ana"].post(f"{event.path}/entrants/{event['Ana'].id}/withdraw", {"reason": "Last bus"})
    event.enter("Zed")
    assert event.get("/rounds") == history
    assert event["Zed"].get(f"{event.path}/me")["points"] == 0

    seated = {name for table in event.seating(event.play()) for name in table}
    assert seated == set(event.players) - {"Ana"}
    me = event["Ana"].get(f"{event.path}/me")
    assert (me["points"], me["withdrawn"], me["table"]) == (points, True, None)

    event.post(f"/entrants/{event['Ana'].id}/return")
    assert sum(map(len, event.seating(event.draw()))) == 9


def test_a_draft_does_not_start_once_the_field_has_changed(club):
    event = club.tournament(8)
    event.draw()
    event.withdraw("Ben")
    event.enter("Zed")
    problem = event.problem("POST", "/rounds/1/start")
    assert problem["code"] == "stale_draft"
    assert (problem["unseated"], problem["not_playing"]) == (event.ids("Zed"), event.ids("Ben"))
    assert event.get("/rounds/1")["draft"]["unseated"] == event.ids("Zed")
    assert event.start()["status"] == "playing"


def test_the_next_round_waits_for_every_table(club):
    event = club.tournament(8)
    event.start("Ana Ben Cy Di", "Eve Flo Gus Hal")
    event.result(1, 1, {"Ana": 1, "Ben": 2, "Cy": 3, "Di": 4})
    problem = event.problem("POST", "/rounds")
    assert (problem["code"], problem["tables"]) == ("tables_unfinished", [2])


def test_too_few_players_for_one_table(club):
    assert club.tournament(3).refusal("POST", "/rounds") == (409, "not_enough_players")


@pytest.mark.parametrize("format", ["rotation", "swiss"])
def test_pins_and_pairs_hold_in_every_round(club, format):
    event = club.tournament(12, rounds=3, format=format, cut={"size": 8, "advance": 2})
    pin = {"player": event["Ben"].id, "table": 1}
    event.put("/wishes", {"keep_apart": [event.ids("Ana", "Cy")], "pins": [pin]})
    for _ in range(3):
        tables = event.seating(event.play())
        assert "Ben" in tables[0]
        assert not any({"Ana", "Cy"} <= set(table) for table in tables)
    assert "Ben" in event.seating(event.draw())[0]


def test_a_keep_apart_list_that_cannot_be_met(club):
    event = club.tournament(8)
    pairs = [list(pair) for pair in combinations(event.ids("Ana", "Ben", "Cy"), 2)]
    event.put("/wishes", {"keep_apart": pairs})
    version = event.get()["version"]
    problem = event.problem("POST", "/rounds")
    assert problem["code"] == "impossible_draw"
    assert "apart" in problem["detail"]
    assert event.get()["version"] == version

    draft = event.seat("Ana Ben Di Eve", "Cy Flo Gus Hal")
    assert draft["draft"]["unmet_wishes"]["keep_apart"] == [event.ids("Ana", "Ben")]
    assert event.post("/rounds/1/start")["status"] == "playing"


def test_wishes_name_entrants(club):
    event, stranger = club.tournament(4), club.organizer.id
    for wishes in (
        {"keep_apart": [[event["Ana"].id, stranger]]},
        {"keep_apart": [event.ids("Ana", "Ana")]},
        {"pins": [{"player": stranger, "table": 1}]},
        {"pins": [{"player": event["Ana"].id, "table": table} for table in (1, 2)]},
    ):
        assert event.refusal("PUT", "/wishes", wishes) == (400, "invalid")


def cards_of(round):
    [deal] = {state_of(UUID(table["game"])).deal.cards for table in round["tables"]}
    return {card.text for card in deal}


@pytest.fixture
def deck_of_30(api):
    curator = api.staff("curator")
    deck = curator.post("/decks", {"name": "Thirty", "kind": "double_ditto"})["id"]
    cards = "\n".join(f"Things in room {number}" for number in range(30))
    curator.post(f"/decks/{deck}/import", files={"file": ("cards.txt", cards.encode())})
    curator.post(f"/decks/{deck}/publish")
    return deck


def test_tables_share_their_cards_and_no_card_repeats_in_a_tournament(club, deck_of_30):
    event = club.tournament(8, rounds=3, deck=deck_of_30)
    assert len(cards_of(event.play()) | cards_of(event.play())) == 24
    event.draw()
    problem = event.problem("POST", "/rounds/3/start")
    assert problem["code"] == "not_enough_cards"
    assert "6 short" in problem["detail"]

    event.change(settings={"rounds": 6})
    assert len(cards_of(event.post("/rounds/3/start"))) == 6


def test_no_card_repeats_in_a_season_while_unseen_ones_remain(club, deck_of_30):
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Winter"})["id"]
    first, second, third = (
        cards_of(club.tournament(4, deck=deck_of_30, season=season).play()) for _ in range(3)
    )
    assert len(first | second) == 24
    assert len(first | second | third) == 30

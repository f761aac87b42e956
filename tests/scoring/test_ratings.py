from random import Random

import pytest
from openskill.models import BradleyTerryFull

from eventlog import rebuilding
from scoring.boards import history
from scoring.boards.projection import BOARDS
from scoring.models import BoardLine, StaleGame
from scoring.rules.ratings import NEWCOMER, Skill, rate
from tests.support.results import correct, finish, new_players, placings
from tests.support.table import double_ditto


def skills():
    lines = BoardLine.live().filter(board="double_ditto//")
    return {line.player: Skill(line.mu, line.sigma) for line in lines}


def rated_from_the_start(games):
    known = {}
    for scores in games:
        places = [placing.place for placing in placings(scores)]
        known |= zip(scores, rate([known.get(p, NEWCOMER) for p in scores], places), strict=True)
    return known


def test_a_table_of_up_to_five_is_rated_as_openskill_rates_it():
    before, places = [NEWCOMER, Skill(300_000, 40_000), Skill(180_000, 60_000)], [2, 2, 1]
    model = BradleyTerryFull()
    theirs = model.rate([[model.rating(*skill.in_openskill)] for skill in before], ranks=places)
    for ours, [rating] in zip(rate(before, places), theirs, strict=True):
        assert ours.in_openskill == pytest.approx((rating.mu, rating.sigma), abs=1e-4)
    assert NEWCOMER.rating == 1000


def test_one_big_table_weighs_no_more_than_a_table_of_five():
    big, small = (rate([NEWCOMER] * size, range(1, size + 1)) for size in (20, 5))
    assert (big[0], big[-1]) == (small[0], small[-1])
    assert [skill.rating for skill in big] == sorted({s.rating for s in big}, reverse=True)


def test_an_old_correction_is_worked_off_while_new_games_come_in(project):
    random, players = Random(1), new_players(12)
    games = [{p: random.randrange(9) for p in random.sample(players, 4)} for _ in range(130)]
    first, *_ = [finish(scores) for scores in games[:120]]
    project()

    games[0] = {player: 9 - score for player, score in games[0].items()}
    correct(first, games[0])
    project()
    for scores in games[120:]:
        finish(scores)
    project()
    assert StaleGame.live().exists()
    rebuilding.settle(BOARDS)

    assert skills() == rated_from_the_start(games)
    assert rebuilding.differences(BOARDS) == []


def test_a_correction_rates_again_only_the_games_that_it_reaches(project, monkeypatch):
    ana, ben, cy, di, eve = new_players(5)
    games = [{ben: 1, cy: 2}, {ana: 2, ben: 1}, {cy: 1, di: 2}, {ben: 3, cy: 0}, {di: 1, eve: 0}]
    ids = [finish(scores) for scores in games]
    project()
    rated, steps_in = [], history.steps_in
    monkeypatch.setattr(history, "steps_in", lambda g, *r: rated.append(g.game) or steps_in(g, *r))

    correct(ids[1], {ana: 5, ben: 1})
    project()
    assert rated == []

    games[1] = {ana: 0, ben: 1}
    correct(ids[1], games[1])
    project()
    assert rated == [ids[1], ids[3]]
    assert skills() == rated_from_the_start(games)


def test_a_players_page_shows_ratings_and_results_but_no_casual_game(club):
    api, event = club.api, club.tournament(4)
    game = event.play()["tables"][0]["game"]
    ana, ben, cy = api.guests("ana", "ben", "cy")
    event.post("/entrants", {"player": ana.id})
    event.players["ana"] = ana
    event.play()
    casual = double_ditto(api, ana, ben, cy, rounds=1)
    casual.play_round(ana="brie, feta", ben="brie", cy="feta")

    response = api.send("GET", f"/players/{ana.id}")

    assert not [secret for secret in (casual.id, ben.id, "brie") if secret in response.text]
    overall, in_league = response.json()["ratings"]
    assert (overall["league"], overall["games"], overall["players"]) == (None, 2, 7)
    assert (in_league["league"]["name"], in_league["games"]) == ("Tuesday Club", 1)
    on_board = ana.get("/leaderboards/double_ditto/me", limit=1)["results"][0]
    assert (overall["rank"], overall["rating"]) == (on_board["rank"], on_board["rating"])

    latest, earlier = recent = response.json()["recent"]
    assert (latest["place"], latest["score"], latest["players"], latest["game"]) == (1, 3, 3, None)
    assert earlier["tournament"] == {"id": event.id, "name": "Spring Open"}
    assert latest["rating"] == earlier["rating"] + latest["change"] == overall["rating"]
    assert api.all(f"/players/{ana.id}/ratings/double_ditto", limit=1) == recent
    in_league = api.all(f"/players/{event['Ben'].id}/ratings/double_ditto", league=club.id)
    assert [len(in_league), in_league[-1]["game"]] == [2, game]


def test_someone_who_has_not_played_has_an_empty_page(api):
    ana = api.guest("Ana")
    assert api.get(f"/players/{ana.id}") == {
        "id": ana.id,
        "name": "Ana",
        "ratings": [],
        "recent": [],
    }

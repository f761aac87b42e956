"""Whatever happened, and however it was delivered, the projections are what the log gives."""

from dataclasses import replace
from random import Random
from uuid import UUID

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F
from django.db.transaction import atomic, set_rollback
from hypothesis import given, settings
from hypothesis import strategies as st

from eventlog import consumers, feed, rebuilding, side_tables, verification
from eventlog.models import Checkpoint
from games import tables
from scoring.boards import history
from scoring.boards.projection import BOARDS
from scoring.models import Band, BoardLine, RatingStep, TableResult
from scoring.rules.ratings import NEWCOMER, rate
from scoring.standings import reports
from scoring.standings.projection import STANDINGS
from scoring.standings.reports import tournament_report
from tests.support.results import correct, finish, new_players
from tests.support.services import eventually
from tests.support.table import double_ditto
from tests.tournaments.club import Club
from tournaments.aggregate import state_of
from tournaments.results import results_of
from tournaments.rules.standings import standings

OURS = BOARDS, STANDINGS


class Evening:
    """A tournament with casual games beside it, and a feed that is delivered any old how."""

    def __init__(self, event, random):
        self.event, self.random, self.organizer = event, random, UUID(event.organizer.id)
        self.id, self.players = UUID(event.id), [UUID(p.id) for p in event.players.values()]
        self.finished = []  # games, in order of first finish

    def scores(self, players):
        return {player: self.random.randrange(4) for player in players}

    def play_table(self):
        if not self.awaited():
            self.event.reopen()
            self.event.start()
        game = self.random.choice(self.awaited()).game
        tables.enter_result(game, self.scores(tables.state_of(game).seats), "Paper", self.organizer)
        self.finished.append(game)

    def awaited(self):
        rounds = state_of(self.id).rounds
        return [table for round in rounds for table in round.awaited(results_of(self.id))]

    def press(self, method, path, **body):
        """Whatever an organizer asks for may be refused."""
        response = self.event.organizer.send(method, self.event.path + path, body)
        assert response.status_code in (200, 400, 404, 409), response.text

    def somewhere(self):
        """A round, a table and one of its players, other than the four who always stay."""
        seats = [
            (round.number, table.number, str(player))
            for round, table in state_of(self.id).tables()
            for player in table.players
            if player in self.players[4:]
        ]
        return self.random.choice(seats or [(1, 1, str(self.players[-1]))])

    def mark_no_show(self):
        round, table, player = self.somewhere()
        self.press("POST", f"/rounds/{round}/tables/{table}/no-shows", player=player)

    def take_back_no_show(self):
        for round in state_of(self.id).rounds:
            for player in round.absent[:1]:
                table = round.table_of(player).number
                self.press("DELETE", f"/rounds/{round.number}/tables/{table}/no-shows/{player}")

    def move(self):
        round, _, player = self.somewhere()
        table = self.random.choice([1, 2, None])
        self.press("POST", f"/rounds/{round}/moves", player=player, table=table, reason="Late")

    def switch_paper(self):
        self.press(self.random.choice(["POST", "DELETE"]), f"/rounds/{self.somewhere()[0]}/paper")

    def void(self):
        self.press("POST", f"/rounds/{len(state_of(self.id).rounds)}/void", reason="Too early")

    def finish_or_reopen(self):
        if state_of(self.id).over:
            self.event.reopen()
        else:
            self.press("POST", "/finish", early=True)

    def disqualify_or_lift(self):
        path = f"/entrants/{self.somewhere()[2]}/disqualification"
        self.press(self.random.choice(["POST", "DELETE"]), path, reason="Cheated")

    def reorganize(self):
        divisions = self.random.sample(["Juniors", "Seniors"], self.random.randint(0, 2))
        self.press("PATCH", "", capacity=self.random.choice([None, 7]), divisions=divisions)
        self.press("PUT", f"/entrants/{self.somewhere()[2]}/division", division="Juniors")

    def play_casually(self):
        seated = self.random.sample(self.players, self.random.randint(2, 7))
        self.finished.append(finish(self.scores(seated), ranked=self.random.random() < 0.8))

    def correct(self):
        if standing := [game for game in self.finished if tables.state_of(game).result]:
            game = self.random.choice(standing)
            correct(game, self.scores(tables.state_of(game).result.scores))

    def withdraw_or_return(self):
        player = self.random.choice(self.players[4:])  # four stay, to fill a table
        away = state_of(self.id).entrants[player].withdrawn
        self.press("POST", f"/entrants/{player}/{'return' if away else 'withdraw'}")

    def deliver(self):
        for projection in OURS:
            in_batches = replace(projection, batch_size=self.random.choice([1, 3, 50]))
            live = consumers.live_checkpoint(projection)
            consumers.advance(in_batches, live.id, feed.head(), live=True)

    def deliver_again(self):
        for projection in OURS:
            live = consumers.live_checkpoint(projection)
            after = self.random.randint(0, live.position)
            entries = feed.read(after, self.random.randint(0, live.position - after))
            projection.apply(entries, live.id)

    def ratings_from_scratch(self, league):
        """From the games' own streams, as if each last result had been the only one."""
        skills = {}
        for game in map(tables.state_of, self.finished):
            lines = game.result.placings if game.result and game.result.ranked else ()
            if len(lines) > 1 and (game.scope or not league):
                brought = [skills.get(line.player, NEWCOMER) for line in lines]
                after = rate(brought, [line.place for line in lines])
                skills |= zip((line.player for line in lines), after, strict=True)
        return {str(player): skill.rating for player, skill in skills.items()}

    def published(self):
        api, board = self.event.club.api, "/leaderboards/double_ditto"
        return {
            "overall": api.all(board),
            "league": api.all(board, league=self.event.club.id),
            "week": api.all(board, period="week"),
            "standings": api.all(f"{self.event.path}/standings"),
            "player": api.get(f"/players/{self.players[0]}"),
        }


HAPPENINGS = [
    *(Evening.play_table, Evening.play_casually, Evening.correct, Evening.deliver) * 2,
    *(Evening.withdraw_or_return, Evening.deliver_again, Evening.play_table),
    *(Evening.mark_no_show, Evening.take_back_no_show, Evening.move, Evening.switch_paper),
    *(Evening.void, Evening.finish_or_reopen, Evening.disqualify_or_lift, Evening.reorganize),
]


def test_rebuilt_equals_live_after_any_mix_of_events(club, monkeypatch):
    event = club.tournament(9, rounds=20, format="swiss", settings={"rounds": 1})
    # So that corrections are often still being worked off when the next thing happens.
    monkeypatch.setattr(history, "_GAMES_AT_A_TIME", 2)

    @settings(max_examples=15)
    @given(st.lists(st.sampled_from(HAPPENINGS), min_size=15, max_size=30), st.integers())
    def check(happenings, seed):
        with atomic():
            evening = Evening(event, Random(seed))
            for happen in [Evening.play_table, *happenings, Evening.deliver]:
                happen(evening)
            rebuilding.settle(BOARDS)
            live = evening.published()

            for board in ("overall", "league"):
                ratings = {row["player"]["id"]: row["rating"] for row in live[board]}
                assert ratings == evening.ratings_from_scratch(league=board == "league")
            from_the_log = standings(state_of(evening.id), results_of(evening.id))
            assert tournament_report(evening.id).standings == from_the_log
            for projection in OURS:
                assert rebuilding.differences(projection) == []
                rebuilding.rebuild(projection)
            assert side_tables.mend() == []
            assert evening.published() == live
            set_rollback(True)
        reports._report.cache_clear()

    check()


@pytest.mark.parametrize(
    ("table", "damage"),
    [
        (BoardLine, {"points": F("points") + 1}),
        (Band, {"players": F("players") + 1}),
        (RatingStep, {"mu": F("mu") - 1}),
        (TableResult, {"revision": 0}),
    ],
)
def test_verify_names_a_damaged_table_and_rebuild_mends_it(club, project, table, damage):
    club.tournament(4).play()
    project()
    table.objects.filter(id=table.live().first().id).update(**damage)

    with pytest.raises(CommandError, match=table._meta.db_table):
        call_command("verify")
    call_command("rebuild")
    call_command("verify")

    assert not Checkpoint.objects.filter(live=False).exists()
    assert table.objects.count() == table.live().count()


def test_made_up_games_leave_a_rebuild_nothing_to_mend(db, project):
    """Or the benchmark of a rebuild would time their repair."""
    finish(dict.fromkeys(new_players(3), 5))
    project()
    assert verification.faults() == []


def test_readers_see_the_old_board_until_a_rebuild_is_whole(api):
    ana, ben = new_players(2)
    for score in range(3):
        finish({ana: score, ben: 1})
    before, seen = api.all("/leaderboards/double_ditto"), []

    def read(position):
        seen.append(api.all("/leaderboards/double_ditto"))

    rebuilding.rebuild(replace(BOARDS, batch_size=1), progress=read)

    assert seen == [before] * 3


def test_a_real_installation_rebuilds_verifies_and_mends_by_itself(own_site):
    api = own_site.start().api
    table = double_ditto(api, "ana", "ben", "cy", rounds=1)
    table.play_round(ana="brie, feta", ben="brie", cy="feta")
    live = api.all("/leaderboards/double_ditto")
    assert len(live) == 3

    def shell(code):
        own_site.run("shell", "-c", f"from scoring.models import *; {code}")

    shell("BoardLine.objects.update(wins=9)")
    verified = own_site.run("verify", check=False)
    assert verified.returncode == 1
    assert "scoring_boardline differs" in verified.stderr

    assert "leaderboards" in own_site.run("rebuild").stdout
    assert api.all("/leaderboards/double_ditto") == live
    own_site.run("verify")

    # A correction that reaches more games than one transaction may rate.
    event = Club(api).tournament(4, rounds=30, settings={"rounds": 1})
    for _ in range(30):
        event.play()
    history = f"/players/{event['Di'].id}/ratings/double_ditto"
    was = api.all(history)[0]["rating"]
    event.result(1, 1, {"Ana": 1, "Ben": 2, "Cy": 3, "Di": 9})
    eventually(lambda: api.all(history)[0]["rating"] != was)

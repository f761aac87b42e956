"""A slip followed by its undoing equals no slip."""

from random import Random

import pytest
from django.db.transaction import atomic, set_rollback

from eventlog import rebuilding, side_tables
from scoring.boards.projection import BOARDS
from scoring.standings import reports
from scoring.standings.projection import STANDINGS
from tournaments import results

ROUNDS = 3  # two, and a final


class Night:
    """The same night for the same `plan`. With `slips`, mistakes are made and taken back."""

    def __init__(self, event, plan, slips=None):
        self.event, self.plan, self.slips = event, plan, slips
        self.round, self.tables, self.absent, self.scores = 0, [], [], {}

    def run(self):
        for _ in range(ROUNDS):
            self.slip(self.start_too_early, self.disqualify, self.rearrange, self.finish_too_soon)
            self.start()
            self.slip(self.mark_absent, self.empty_a_table, self.swap, self.move, self.use_paper)
            self.slip(self.seat_a_spectator, self.disqualify)
            for table, names in enumerate(self.tables, 1):
                self.scores[table] = {
                    n: self.plan.randrange(5) for n in names if n not in self.absent
                }
                self.event.result(self.round, table, self.scores[table])
            self.slip(self.mark_absent, self.misread_a_sheet, self.disqualify, self.merge)
        self.event.post("/finish")
        self.slip(self.mark_absent, self.disqualify, self.reopen, self.merge, self.go_private)
        self.event.disqualify(self.plan.choice(self.field))  # and this one is no slip

    def start(self):
        self.round += 1
        if self.round < ROUNDS:
            order = self.plan.sample(self.field, 8)
            self.tables = [order[:4], order[4:]]
            self.event.start(*map(" ".join, self.tables))
        else:
            self.draw_the_final()
            self.tables = self.event.seating(self.event.post(f"/rounds/{ROUNDS}/start"))
        self.absent = self.plan.sample(self.tables[0], self.plan.randrange(2))
        for name in self.absent:
            self.event.no_show(name, self.round, withdraw=False)

    def draw_the_final(self):
        """A tie across the cut is settled by name, since the lot would differ between nights."""
        cut = self.event.get("/cut")
        picks = self.event.ids(*sorted(self.event.names(cut["tied"]))[: cut["places_for_tied"]])
        self.event.put("/cut/picks", {"players": picks})
        self.event.draw()

    @property
    def field(self):
        return list(self.event.players)[:8]  # the ninth is on the waiting list

    def slip(self, *kinds):
        for kind in kinds if self.slips else ():
            if self.slips.random() < 0.5:
                kind()
                if self.slips.random() < 0.3:
                    self.event.get("/standings")
                    self.event.club.rated_games()

    def someone(self, table=None):
        seats = self.tables[table - 1] if table else self.slips.choice(self.tables)
        return self.slips.choice([name for name in seats if name not in self.absent])

    # The slips

    def start_too_early(self):
        round = self.event.start()
        first, *others = self.event.seating(round)[0]
        self.event.no_show(first, round["number"])
        self.event.result(round["number"], 1, {name: self.slips.randrange(9) for name in others})
        self.event.club.rated_games()
        self.event.void(round["number"])

    def finish_too_soon(self):
        if self.round:
            self.event.post("/finish", {"early": True})
            self.event.reopen()

    def reopen(self):
        self.event.reopen()
        self.event.post("/finish")

    def disqualify(self):
        name = self.slips.choice(self.field)
        self.event.disqualify(name)
        self.event.reinstate(name)

    def rearrange(self):
        self.event.change(divisions=["Infants"], listed=False)
        self.event.change(divisions=["Juniors"], listed=True)

    def merge(self):
        club = self.event.club
        pair = [self.event[self.slips.choice(self.field)].id, club.referee("Namesake").id]
        going, kept = self.slips.sample(pair, 2)
        path = f"{club.path}/members/{going}/merge"
        club.organizer.post(path, {"into": kept, "reason": "They looked alike"})
        club.rated_games()
        club.organizer.delete(path)

    def go_private(self):
        club = self.event.club
        for private, zone in ((True, "Pacific/Auckland"), (False, "UTC")):
            club.organizer.patch(club.path, {"private": private, "time_zone": zone})
            club.rated_games()

    def mark_absent(self):
        name = self.someone()
        self.event.no_show(name, self.round)
        self.event.club.rated_games()
        self.event.came_after_all(name, self.round)

    def empty_a_table(self):
        names = [name for name in self.tables[-1] if name not in self.absent]
        for name in names:
            self.event.no_show(name, self.round)
        for name in self.slips.sample(names, len(names)):
            self.event.came_after_all(name, self.round)

    def swap(self):
        if self.round < ROUNDS:
            one, other = self.someone(1), self.someone(2)
            self.event.move(one, 2, swap_with=other, round=self.round)
            self.event.move(one, 1, swap_with=other, round=self.round)

    def move(self):
        if self.round < ROUNDS:
            name = self.someone(2)
            self.event.move(name, self.slips.choice([1, None]), round=self.round)
            self.event.move(name, 2, round=self.round)

    def seat_a_spectator(self):
        if self.round < ROUNDS:
            self.event.change(capacity=9)
            self.event.move("Ida", 1, round=self.round)
            self.event.move("Ida", None, round=self.round)
            self.event.change(capacity=8)
            self.event.delete(f"/entrants/{self.event['Ida'].id}")
            self.event.post("/entrants", {"player": self.event["Ida"].id})

    def use_paper(self):
        self.event.post(f"/rounds/{self.round}/paper")
        self.event.delete(f"/rounds/{self.round}/paper")

    def misread_a_sheet(self):
        right = self.scores[1]
        self.event.result(self.round, 1, {name: self.slips.randrange(9) for name in right})
        self.event.club.rated_games()
        self.event.result(self.round, 1, right)


def published(event, season):
    api, board = event.club.api, "/leaderboards/double_ditto"
    rebuilding.settle(BOARDS)
    standings = api.all(f"{event.path}/standings")
    for row in standings:
        row["games"] = [(g["round"], g["table"], g["score"], g["place"]) for g in row["games"]]
    return {
        "standings": standings,
        "entrants": api.all(f"{event.path}/entrants"),
        "season": api.all(f"/seasons/{season}/standings"),
        "boards": [
            api.all(board, **q) for q in ({}, {"league": event.club.id}, {"period": "week"})
        ],
        "mirror": mirror(event.organizer.all(f"{event.club.path}/feed")),
    }


def mirror(entries):
    """What a site ends up with that follows the feed as docs/webhooks.md says."""
    results, seats, marks = {}, {}, set()
    for entry in entries:
        data = entry["data"]
        table, name = (data.get("round"), data.get("table")), data.get("player", {}).get("name")
        match entry["type"]:
            case "round_started" | "players_moved":
                for one in data["tables"]:
                    seats[data["round"], one["number"]] = {p["name"] for p in one["players"]}
            case "game_finished" | "result_corrected":
                results[table] = {
                    p["player"]["name"]: (p["score"], p["place"]) for p in data["placings"]
                }
            case "game_abandoned":
                results.pop(table, None)
            case "round_voided":
                seats = {key: names for key, names in seats.items() if key[0] != data["round"]}
                marks = {mark for mark in marks if mark[0][0] != data["round"]}
            case "no_show_marked" | "entrant_disqualified" | "tournament_finished":
                marks.add((table, name))
            case "no_show_taken_back" | "disqualification_lifted" | "tournament_reopened":
                marks.remove((table, name))
    return results, seats, marks


@pytest.mark.parametrize("seed", range(3))
def test_a_slip_and_its_undoing_equal_no_slip(club, seed):
    season = club.organizer.post(f"{club.path}/seasons", {"name": "Spring"})["id"]
    event = club.tournament(9, capacity=8, cut={"size": 4}, season=season, divisions=["Juniors"])
    event.put(f"/entrants/{event['Cy'].id}/division", {"division": "Juniors"})

    def outcome(slips):
        with atomic():
            Night(event, Random(seed), slips).run()
            live = published(event, season)
            for projection in (BOARDS, STANDINGS):
                assert rebuilding.differences(projection) == []
            assert side_tables.mend() == []
            set_rollback(True)
        reports._report.cache_clear()
        results._kept_for.cache_clear()
        return live

    assert outcome(slips=Random(-seed - 1)) == outcome(slips=None)

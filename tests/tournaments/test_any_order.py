"""An organizer who presses buttons at random can be refused, but can never break a tournament."""

from random import Random

import pytest


def press_something(event, chance):
    player = chance.choice(list(event.players.values())).id
    latest = event.get()["round"]
    size, why = chance.choice([4, 6, 8]), {"reason": "Pressed at random"}
    calls = [
        *[("POST", "/rounds", None), ("POST", f"/rounds/{latest + 1}/start", None)] * 6,
        ("POST", f"/entrants/{player}/withdraw", None),
        *[("POST", f"/entrants/{player}/return", None)] * 2,
        ("PUT", "/cut/picks", {"players": [player]}),
        ("PUT", "/wishes", {"pins": [{"player": player, "table": chance.randint(1, 2)}]}),
        ("PATCH", "", {"rounds": chance.randint(1, 2)}),
        ("PATCH", "", {"cut": {"size": size}}),
        ("POST", f"/rounds/{latest}/pause", None),
        ("POST", f"/rounds/{latest}/tables/1/no-shows", {"player": player}),
        ("POST", f"/rounds/{max(latest - 1, 1)}/tables/2/no-shows", {"player": player}),
        ("DELETE", f"/rounds/{latest}/tables/1/no-shows/{player}", None),
        (
            "POST",
            f"/rounds/{latest}/moves",
            {"player": player, "table": chance.randint(1, 2), **why},
        ),
        (chance.choice(["POST", "DELETE"]), f"/rounds/{latest}/paper", None),
        (chance.choice(["POST", "DELETE"]), f"/entrants/{player}/disqualification", why),
        ("POST", f"/rounds/{latest}/void", why),
        ("POST", f"/rounds/{latest + 1}/show", None),
        ("PATCH", "", {"capacity": chance.choice([None, 8])}),
    ]
    method, path, body = chance.choice(calls)
    return event.organizer.send(method, event.path + path, body)


def score_a_round(event, chance):
    for round in event.get("/rounds")["results"]:
        if round["status"] == "playing" or (
            round["status"] == "finished" and chance.random() < 0.3
        ):
            for table in event.get(f"/rounds/{round['number']}/tables")["tables"]:
                came = [player["name"] for player in table["players"] if not player["no_show"]]
                if came:
                    scores = {name: chance.randint(0, 2) for name in came}
                    event.result(round["number"], table["number"], scores)


@pytest.mark.parametrize("seed", range(2))
def test_any_order_of_commands_leaves_a_tournament_that_can_be_read_and_finished(
    club, project, seed
):
    chance = Random(seed)
    event = club.tournament(9, kind="scattergories", rounds=1, cut={"size": 8})
    event.start()
    for step in range(40):
        assert press_something(event, chance).status_code in (200, 201, 400, 404, 409)
        if step % 4 == 3:
            score_a_round(event, chance)
            assert len(event.get("/cut")["qualifiers"]) <= 8
    if not event.get()["round"]:
        event.play()
    event.post("/finish", {"early": True})
    assert event.history()
    project()
    published = event.get("/standings")["results"]
    assert {row["player"]["name"]: row["rank"] for row in published} == event.ranks()

"""From the qualifying rounds to the final."""

import pytest

FINAL_OF_FOUR = {"size": 4, "advance": 1}


@pytest.fixture
def qualified(club):
    """Eight players, ranked in order of entry."""
    event = club.tournament(8, rounds=1, table_size=8, cut=FINAL_OF_FOUR)
    event.play()
    return event


@pytest.fixture
def tied(club):
    """Di, Eve and Flo are level for the last place in the final."""
    event = club.tournament(8, rounds=1, table_size=8, cut=FINAL_OF_FOUR)
    event.play(Di=4, Eve=4, Flo=4)
    return event


def test_the_final_decides_the_top_places(qualified):
    final = qualified.play(Di=30, Cy=20)
    assert (final["stage"], qualified.seating(final)) == ("final", [["Ana", "Ben", "Cy", "Di"]])
    assert list(qualified.ranks().values()) == [3, 4, 2, 1, 5, 6, 7, 8]
    assert qualified.refusal("POST", "/rounds") == (409, "no_rounds_left")
    assert qualified.refusal("POST", "/entrants", {"name": "Zed"}) == (409, "cut_made")
    assert qualified.refusal("PATCH", "", {"tie_breaks": []}) == (409, "cut_made")
    assert qualified.post("/finish")["status"] == "finished"


def test_the_second_seed_withdraws_and_is_replaced_by_the_next(qualified):
    qualified.draw()
    ranks = qualified.ranks()
    qualified.withdraw("Ben")
    assert qualified.ranks() == ranks
    assert qualified.seating(qualified.post("/rounds/2/start")) == [["Ana", "Cy", "Di", "Eve"]]
    assert qualified.ranks() == ranks


def test_the_second_seed_withdraws_once_the_cut_has_started(qualified):
    qualified.start()
    before = qualified.get("/standings")["results"]
    qualified.withdraw("Ben")
    before[1]["withdrawn"] = True
    assert qualified.get("/standings")["results"] == before
    assert qualified.names(qualified.get("/cut")["qualifiers"]) == ["Ana", "Ben", "Cy", "Di"]


def test_a_correction_changes_who_qualifies_until_the_cut_starts(qualified):
    qualified.draw()
    qualified.result(
        1, 1, dict.fromkeys(qualified.players, 1) | {"Ana": 9, "Ben": 8, "Cy": 7, "Hal": 6}
    )
    assert qualified.seating(qualified.get("/rounds/2")) == [["Ana", "Ben", "Cy", "Hal"]]


def test_the_draft_follows_a_change_of_tie_breaks(club):
    event = club.tournament(8, rounds=1, tie_breaks=[], cut=FINAL_OF_FOUR)
    event.play("Ana Ben Cy Di", "Eve Flo Gus Hal")
    [lucky, unlucky, *_] = event.names(event.draw()["tables"][0]["players"])
    # Ana and Eve each won a table. Whichever lost the lot now wins theirs by a street.
    table = 1 if unlucky == "Ana" else 2
    event.result(1, table, dict(zip(event.table(1, table).players, (99, 3, 2, 1), strict=True)))
    event.change(tie_breaks=["score_ratio"])
    assert event.names(event.get("/rounds/2")["tables"][0]["players"])[:2] == [unlucky, lucky]


def test_the_draft_follows_a_ruling_made_on_the_game_itself(club, project):
    event = club.tournament(4, rounds=1, settings={"rounds": 1}, cut=FINAL_OF_FOUR)
    event.start()
    table = event.table(1, 1)
    table.play_round(Ana="brie, feta", Ben="brie, edam", Cy="brie, feta", Di="brie, edam")
    event.draw()
    [first, *_] = event.names(event.get("/cut")["qualifiers"])
    for answer in table.round()["answers"]:
        if answer["player"] == event[first].id:
            ruling = {"answer": answer["id"], "stands": False, "copies": False, "reason": "Copied"}
            club.organizer.post(table.round_path("rulings"), ruling)
    project()
    assert event.names(event.get("/rounds/2")["tables"][0]["players"])[-1] == first


def test_a_tie_across_the_cut_is_drawn_by_one_recorded_lot(api, tied):
    draft = tied.draw()
    cut = api.get(f"{tied.path}/cut")
    assert (sorted(tied.names(cut["tied"])), cut["places_for_tied"]) == (["Di", "Eve", "Flo"], 1)
    lucky = next(player for player in cut["lot"] if player in cut["tied"])
    assert draft["tables"][0]["players"] == [*tied.ids("Ana", "Ben", "Cy"), lucky]
    assert all(tied.draw(seed=seed) == draft for seed in range(5))
    [lot] = [e for e in api.all(f"{tied.path}/events") if e["type"] == "lot_drawn"]
    assert lot["data"]["order"] == cut["lot"]


def test_the_organizer_may_pick_among_those_level(tied):
    tied.draw()
    unlucky = tied.get("/cut")["reserves"][1]
    assert tied.refusal("PUT", "/cut/picks", {"players": tied.ids("Hal")}) == (400, "invalid")
    assert tied.refusal("PUT", "/cut/picks", {"players": tied.ids("Di", "Eve")}) == (400, "invalid")
    tied.put("/cut/picks", {"players": [unlucky], "reason": "Won the play-off"})
    assert unlucky in tied.post("/rounds/2/start")["tables"][0]["players"]
    assert tied.refusal("PUT", "/cut/picks", {"players": []}) == (409, "cut_made")


def test_tie_break_rounds_are_played_only_in_the_final(club):
    terms = {"kind": "scattergories", "settings": {"rounds": 1, "letters": "BC"}}
    event = club.tournament(6, rounds=1, table_size=3, cut={"size": 6, "advance": 2}, **terms)

    def level_game(round, number):
        table = event.table(round, number).draw()
        same = [f"{table.round()['letter']}xyz"]
        table.play_round(**dict.fromkeys(table.players, same))
        return table.game()

    for round, stage in enumerate(["qualifying", "knockout"], 1):
        assert event.start()["stage"] == stage
        assert [level_game(round, table)["status"] for table in (1, 2)] == ["finished"] * 2
    event.change(table_size=4)
    assert event.start()["stage"] == "final"
    final = level_game(3, 1)
    assert (final["status"], final["round"]["tie_break"]) == ("playing", True)

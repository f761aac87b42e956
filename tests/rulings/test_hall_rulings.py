from eventlog import verification
from eventlog.models import StoredEvent
from rulings import dockets
from tests.rulings.hall import Hall

MATCH = {"a": "zork", "b": "quux", "same": True}
APART = MATCH | {"same": False}
NOBODY, THE_TWO = [0, 0, 0, 0], [1, 1, 0, 0]


def test_a_ruling_holds_at_finished_reviewing_and_writing_tables(night, project):
    hall = night(tables=3)
    hall.write(1, "zork", "quux").close_round()
    hall.write(2, "Zorks", "a quux")

    made = hall.rule(**MATCH)
    assert ([table["number"] for table in made["tables"]], made["yet_to_reveal"]) == ([1, 2], 1)
    hall.write(3, "quux", "ZORK")
    assert [hall.points(number) for number in (1, 2, 3)] == [THE_TWO] * 3
    assert hall[1].column("score") == {"Ana": 1, "Ben": 1, "Cy": 0, "Di": 0}
    assert [ditto["reason"] for ditto in hall[3].round()["dittos"]] == ["ruling"]
    project()
    assert verification.faults() == []


def test_a_ruling_is_about_one_card(night):
    hall = night(cards=2)
    hall.rule(round=2, **MATCH)
    hall.write(1, "zork", "quux").close_round()
    hall.write(1, "zork", "quux")
    assert (hall.points(1, card=1), hall.points(1, card=2)) == (NOBODY, THE_TWO)


def test_a_preview_shows_the_effect_and_stores_nothing(night):
    hall = night()
    hall.write(1, "zork", "quux", "brie", "brie").close_round()
    hall.write(2, "brie")
    stored = StoredEvent.objects.count()

    preview = hall.rule(dry_run=True, **MATCH)
    assert (StoredEvent.objects.count(), hall.rulings()) == (stored, [])
    [table] = preview["tables"]
    assert [(preview["names"][c["player"]], c["before"], c["after"]) for c in table["points"]] == [
        ("Ana", 0, 1),
        ("Ben", 0, 1),
    ]
    assert {preview["names"][move["player"]] for move in preview["moves"]} >= {"Ana", "Cy"}
    made = hall.rule(**MATCH)
    assert made == preview | {"dry_run": False, "ruling": made["ruling"]}


def test_a_ruling_outranks_votes_and_taking_it_back_restores_them(night):
    hall = night(tables=3)
    hall.declare(1, stands=True).close_round()
    hall.declare(2, stands=False).close_round()
    hall.write(3, "zork", "quux")

    def points():
        return [hall.points(number) for number in (1, 2, 3)]

    own, ranks = points(), hall.event.ranks()
    assert own == [THE_TWO, NOBODY, NOBODY]
    hall.rule(**MATCH)
    assert points() == [THE_TWO] * 3
    changed = hall.rule(a="Quux", b="Zork", same=False)
    assert points() == [NOBODY] * 3
    assert [(ruling["a"], ruling["same"]) for ruling in hall.rulings()] == [("Quux", False)]

    assert [table["number"] for table in hall.withdraw(changed, dry_run=True)["tables"]] == [1]
    assert points() == [NOBODY] * 3
    hall.withdraw(changed)
    assert (points(), hall.event.ranks(), hall.rulings()) == (own, ranks, [])


def test_a_ruling_ends_a_vote_and_cannot_be_challenged(night):
    hall = night(tables=1)
    table = hall.declare(1)
    table.challenge("Cy", table.declared)
    hall.rule(**MATCH)
    assert table.round()["challenges"][0]["result"] == "upheld"
    again = table["Di"].refusal("POST", table.round_path("challenges"), {"ditto": table.declared})
    assert again == (409, "already_decided")


def test_an_answer_is_voided_or_restored_in_one_category_or_in_all(club, categories):
    hall = Hall(club, categories, kind="scattergories")
    hall.write(1, "bzork,boat", "bell,Bzork", "aardvark")
    assert hall.points(1) == [2, 2, 0, 0]
    hall.rule(slot=0, answer="bzork", stands=False)
    hall.rule(slot=0, answer="aardvark", stands=True)
    assert hall.points(1) == [1, 2, 1, 0]
    hall.rule(answer="bzork", stands=False)
    hall.write(2, "bell,boat,bzork")
    assert (hall.points(1), hall.points(2)) == ([1, 1, 1, 0], [2, 0, 0, 0])
    assert [(each["slot"], each["prompt"]) for each in hall.rulings()[:2]] == [
        (None, None),
        (0, "Prompt 1"),
    ]


def test_tapping_twice_makes_one_ruling_and_one_withdrawal(night):
    hall = night()
    hall.write(1, "zork", "quux")
    first, second = hall.rule(**MATCH), hall.rule(**MATCH)
    assert (second["ruling"], second["tables"]) == (first["ruling"], [])
    hall.withdraw(first)
    hall.withdraw(first)
    assert [entry["type"] for entry in hall.history()] == ["card_ruling_withdrawn", "card_ruled"]


def test_a_retry_gets_the_first_reply(night):
    hall = night()
    hall.write(1, "zork", "quux")
    body, key = {"round": 1, "reason": "Same", **MATCH}, {"Idempotency-Key": "k"}
    first, retry = (hall.event.post("/rounds/1/rulings", body, headers=key) for _ in range(2))
    assert first == retry
    assert len(first["tables"]) == 1


def test_a_ruling_that_a_colleague_has_changed_is_not_withdrawn_unseen(night):
    hall = night()
    first = hall.rule(**MATCH)
    hall.rule(**APART)
    path = f"/rounds/1/rulings/{first['ruling']}/withdraw"
    assert hall.event.refusal("POST", path, {"reason": "No"}) == (409, "already_decided")


def test_a_timer_tells_the_tables_if_the_server_dies_first(night, clock, monkeypatch):
    hall = night()
    hall.write(1, "zork", "quux").close_round()
    with monkeypatch.context() as dead:
        dead.setattr(dockets, "tell_tables", lambda heat: ())
        hall.rule(**MATCH)
    assert hall.points(1) == NOBODY
    clock.advance(15)
    assert hall.points(1) == THE_TWO
    assert verification.faults() == []


def test_history_says_who_ruled_what_and_why(night, club):
    hall = night()
    hall.withdraw(hall.rule(club.referee("Rae"), **MATCH))
    assert [
        (each["actor"]["name"], each["reason"], each["summary"]) for each in hall.history()
    ] == [
        (
            club.organizer.name,
            "Misread it",
            "Took back a ruling for every table on card 1 of round 1: “zork” and “quux” match",
        ),
        (
            "Rae",
            "Looked it up",
            "Made a ruling for every table on card 1 of round 1: “zork” and “quux” match",
        ),
    ]


def test_once_the_round_has_ended_only_an_organizer_rules(night, club):
    hall, referee = night(), club.referee()
    hall.write(1, "zork", "quux").close_round()
    made = hall.rule(referee, **MATCH)
    assert hall.points(1) == THE_TWO
    hall.finish()
    body = {"round": 1, "reason": "No", **APART}
    assert referee.refusal("POST", f"{hall.path}/rulings", body) == (403, "not_organizer")
    hall.event.post("/finish", {"early": True})
    hall.withdraw(made)
    assert hall.points(1) == NOBODY


def test_a_referee_who_is_playing_learns_nothing_of_other_tables(night, club):
    referee = club.referee()
    hall = night(cards=2, playing=referee)
    hall.declare(2).close_round()
    hall.rule(**APART)
    own = hall.rule(referee, round=2, a="brie", b="feta", same=True)
    seen = [
        own,
        hall.rule(referee, dry_run=True, **MATCH),
        hall.rulings(referee),
        hall.history(referee),
        hall.disputes(referee),
    ]
    assert own["hidden"]
    assert [ruling["a"] for ruling in hall.rulings(referee)] == ["brie"]
    for secret in ("zork", "Prompt 2", hall.event["Eve"].id):
        assert secret not in str(seen)
    hall.finish()
    assert len(hall.rulings(referee)) == 2


def test_a_table_on_paper_is_named_and_left_alone(night):
    hall = night()
    hall.write(1, "zork", "quux")
    hall.event.result(1, 1, {"Ana": 4, "Ben": 3, "Cy": 2, "Di": 1})
    made = hall.rule(**MATCH)
    assert (made["by_hand"], made["tables"], made["yet_to_reveal"]) == ([1], [], 1)
    assert hall[1].column("score") == {"Ana": 4, "Ben": 3, "Cy": 2, "Di": 1}


def test_a_round_that_is_drawn_again_starts_with_no_rulings(night):
    hall = night()
    hall.rule(**MATCH)
    hall.event.post("/rounds/1/void", {"reason": "Too early"})
    hall.start().write(1, "zork", "quux")
    assert (hall.points(1), hall.rulings(), len(hall.history())) == (NOBODY, [], 1)


def test_erasing_an_answer_takes_it_out_of_the_ruling_and_changes_no_score(night):
    hall = night()
    hall.write(1, "zork", "quux").close_round()
    hall.write(2, "zork", "quux")
    hall.rule(**MATCH)
    hall.club.api.staff("admin").delete(f"/players/{hall.event['Ana'].id}")
    hall.rule(a="brie", b="feta", same=True)
    assert "zork" not in str([hall.rulings(), hall.history()])
    assert [ruling["erased"] for ruling in hall.rulings()] == [False, True]
    assert hall.points(2) == THE_TWO


def test_a_ruling_outlives_its_referees_account(night, club):
    hall, referee = night(), club.referee()
    hall.rule(referee, **MATCH)
    referee.delete("/me")
    hall.write(1, "zork", "quux")
    assert (hall.points(1), hall.rulings()[0]["reason"]) == (THE_TWO, "[erased]")


def test_the_log_holds_no_text_of_a_ruling(night):
    made = night().rule(**MATCH)
    stored = " ".join(StoredEvent.objects.values_list("data", flat=True))
    assert made["ruling"] in stored
    assert "zork" not in stored
    assert "Looked" not in stored


def test_a_ruling_that_makes_no_sense_names_its_field(night):
    hall = night()
    faults = [
        ("body", {}),
        ("body", MATCH | {"answer": "zork", "stands": True}),
        ("same", {"a": "zork", "b": "quux"}),
        ("a", MATCH | {"a": "  "}),
        ("b", APART | {"b": "The Zork!"}),
        ("round", MATCH | {"round": 2}),
        ("slot", MATCH | {"slot": 2}),
        ("reason", MATCH | {"reason": " "}),
    ]
    for field, ruling in faults:
        body = {"round": 1, "reason": "Why not", **ruling}
        assert hall.event.problem("POST", "/rounds/1/rulings", body)["errors"][0]["field"] == field


def test_a_card_has_a_limit_of_rulings_but_they_can_still_be_changed(night, monkeypatch):
    monkeypatch.setattr("rulings.rules.docket.MAX_RULINGS", 1)
    hall = night(tables=1)
    hall.rule(**MATCH)
    hall.rule(**APART)
    body = {"round": 1, "reason": "One more", "answer": "brie", "stands": False}
    assert hall.event.refusal("POST", "/rounds/1/rulings", body) == (409, "limit_reached")

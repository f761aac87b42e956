from tests.rulings.hall import Hall


def lines(hall, by=None):
    return [
        (
            each["answer"] or f"{each['a']}={each['b']}",
            *(each["holding"], each["not_holding"], each["voting"], each["points"]),
        )
        for each in hall.disputes(by)["results"]
    ]


def test_pairs_that_tables_dispute_or_settled_differently_come_largest_first(night):
    hall = night(tables=4)
    hall.declare(1).close_round()
    hall.declare(2, "Quux", "Zork", stands=False)
    hall.write(3, "zork,brie", "quux,brie")
    voting = hall.declare(4, "grue", "plugh")
    assert lines(hall) == [("quux=zork", [1], [2, 3], [], 2 + 2 + 4)]

    voting.challenge("Oz", voting.declared)
    assert lines(hall)[1:] == [("grue=plugh", [4], [], [4], 2)]
    hall.rule(a="zork", b="quux", same=False)
    assert lines(hall) == [("grue=plugh", [4], [], [4], 2)]


def test_what_every_table_settled_alike_is_no_dispute(night):
    hall = night()
    hall.declare(1)
    hall.declare(2, stands=True)
    assert lines(hall) == []


def test_an_answer_that_fell_at_one_table_and_stood_at_another(club, categories):
    hall = Hall(club, categories, kind="scattergories")
    hall.write(1, "bell,boat")
    hall.write(2, "boat,Boat race", "bugle,boat")
    hall.vote(1, False, answer="Ana:boat")
    assert lines(hall) == [("boat", [2], [1], [], 2)]
    [dispute] = hall.disputes()["results"]
    assert (dispute["round"], dispute["slot"], dispute["prompt"]) == (1, 1, "Prompt 2")


def test_a_referee_who_is_playing_sees_none_until_the_round_has_ended(night, club):
    referee = club.referee()
    hall = night(playing=referee)
    hall.declare(2)
    hall.write(1, "zork", "quux").close_round()
    assert (hall.disputes(referee)["hidden"], lines(hall, referee)) == (True, [])
    hall.finish()
    assert lines(hall, referee) == lines(hall) == [("quux=zork", [2], [1], [], 4)]


def unusual(hall, by=None):
    return (by or hall.club.organizer).all(f"{hall.event.path}/unusual-matches")


def test_two_who_keep_matching_on_what_nobody_else_gave_are_shown_with_the_evidence(night, club):
    referee = club.referee()
    hall = night(cards=3, playing=referee)
    for code, once in (("zork", "violin"), ("quux", []), ("plugh", [])):
        hall.write(1, "brie", "brie", once, once).close_round()
        hall.write(2, code, code, "brie")
        assert unusual(hall, referee) == []
        hall[2].close_round()

    [pair] = unusual(hall, referee)
    assert {player["name"] for player in pair["players"]} == {"Eve", "Flo"}
    assert [(m["table"], m["prompt"], m["texts"][0]) for m in pair["matches"]] == [
        (2, "Prompt 1", "zork"),
        (2, "Prompt 2", "quux"),
        (2, "Prompt 3", "plugh"),
    ]
    assert hall[2].column("score")["Eve"] == 3


def test_in_a_small_hall_where_every_pair_matches_none_stands_out(night):
    hall = night(tables=1, cards=3)
    for _ in range(3):
        hall.write(1, "brie,zork", "brie,quux", "violin,zork", "violin,quux").close_round()
    assert unusual(hall) == []

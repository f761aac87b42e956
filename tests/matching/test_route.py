import pytest

ANSWERS = ["autumn", "Autum", "fall", "winter"]


@pytest.fixture
def referee(api):
    return api.guest("Rae")


def test_a_referee_gets_groups_and_reasons(referee):
    assert referee.post("/match", {"prompt": "Seasons", "answers": [*ANSWERS, "Nxq"]}) == {
        "groups": [[0, 1], [2], [3], [4]],
        "dittos": [{"a": 0, "b": 1, "reason": "typo"}],
        "suggestions": [{"a": 0, "b": 2, "reason": "synonym"}],
        "doubts": [{"answer": 4, "reason": "not_a_word"}],
    }


@pytest.mark.parametrize(
    ("players", "matters"),
    [
        ("ana ben cy cy", True),
        ("ana ben cy di", False),  # nobody is alone with an answer
        ("ana ben ana ana", False),  # Ana's two answers would count once
    ],
)
def test_with_players_only_suggestions_that_could_change_a_score_are_made(
    referee, players, matters
):
    paper = {"answers": ["autumn", "autumn", "fall", "fall"], "players": players.split()}
    assert bool(referee.post("/match", paper)["suggestions"]) is matters


def test_rulings_and_language_are_honoured(referee):
    rulings = [{"a": "fall", "b": "autumn", "same": True}]
    paper = {"answers": ANSWERS, "rulings": rulings}
    assert referee.post("/match", paper)["groups"] == [[0, 1, 2], [3]]
    assert referee.post("/match", paper | {"language": "pt-BR"})["groups"] == [[0, 2], [1], [3]]


def test_it_needs_a_token(api):
    assert api.refusal("POST", "/match", {"answers": ANSWERS}) == (401, "not_authenticated")


@pytest.mark.parametrize(
    ("paper", "field"),
    [
        ({}, "answers"),
        ({"answers": ["a"] * 41}, "answers"),
        ({"answers": ["a" * 101]}, "answers[0]"),
        ({"answers": ["a\0"]}, "answers[0]"),
        ({"answers": [], "prompt": "a" * 201}, "prompt"),
        ({"answers": [], "language": "English"}, "language"),
        ({"answers": ["a"], "players": ["ana", "ben"]}, "players"),
        ({"answers": [], "rulings": [{"a": "a", "b": "b", "same": True}] * 201}, "rulings"),
    ],
)
def test_bad_input_is_refused_by_its_field(referee, paper, field):
    response = referee.send("POST", "/match", paper)
    assert (response.status_code, response.json()["errors"][0]["field"]) == (400, field)


def test_one_caller_cannot_keep_the_matcher_busy(referee):
    statuses = [referee.send("POST", "/match", {"answers": []}).status_code for _ in range(250)]
    assert statuses[:120] == [200] * 120
    assert 429 in statuses

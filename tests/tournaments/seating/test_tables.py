import pytest

from eventlog.errors import Refusal
from tournaments.rules.seating import repeats, snake, table_sizes


@pytest.mark.parametrize(
    ("players", "table_size", "minimum", "sizes"),
    [
        (8, 4, 4, [4, 4]),
        (9, 4, 4, [5, 4]),
        (7, 4, 4, [7]),
        (7, 4, 3, [4, 3]),
        (5, 4, 3, [5]),
        (13, 6, 4, [5, 4, 4]),
        (4, 20, 4, [4]),
    ],
)
def test_table_sizes(players, table_size, minimum, sizes):
    assert table_sizes(players, table_size, minimum) == sizes


@pytest.mark.parametrize(("table_size", "minimum"), [(3, 3), (4, 3), (4, 4), (5, 4), (12, 4)])
def test_everyone_has_a_seat_at_tables_of_nearly_one_size(table_size, minimum):
    for players in range(minimum, 200):
        sizes = table_sizes(players, table_size, minimum)
        assert sum(sizes) == players
        assert minimum <= min(sizes) >= max(sizes) - 1
        assert max(sizes) <= table_size or players < (len(sizes) + 1) * minimum


def test_too_few_players_for_one_table_are_refused():
    with pytest.raises(Refusal, match="at least 4 players, and there are 3") as refused:
        table_sizes(3, 4, 4)
    assert refused.value.code == "impossible_draw"


def test_a_pair_is_one_repeat_however_often_they_have_met():
    history = [["abc", "def"], ["bad", "cef"]]
    assert repeats(["ba", "fe", "cd"], history) == 2
    assert repeats(["ae", "bf", "cd"], history) == 0
    assert repeats(["abc"], []) == 0


def test_snake_seeding_turns_at_each_end():
    assert snake(range(1, 13), [4, 4, 4]) == [[1, 6, 7, 12], [2, 5, 8, 11], [3, 4, 9, 10]]


def test_snake_seeding_passes_over_full_tables():
    assert snake(range(1, 8), [4, 3]) == [[1, 4, 5, 7], [2, 3, 6]]


@pytest.mark.parametrize(("seeds", "sizes"), [("abcde", [4]), ("abc", [4]), ("abca", [4])])
def test_sizes_must_fit_the_players(seeds, sizes):
    with pytest.raises(ValueError, match=r"do not seat|listed twice"):
        snake(seeds, sizes)

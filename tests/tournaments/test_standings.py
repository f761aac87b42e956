"""Points, tie-breaks and the cut, with no database. A table is written `dict(a=9, b=5)`."""
# ruff: noqa: C408

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from eventlog.errors import Invalid
from games.rules.pieces import Placing
from games.rules.settings import Settings
from tournaments.rules import cut, draws
from tournaments.rules import events as e
from tournaments.rules.evolve import begin, evolve
from tournaments.rules.progress import rounds_remain
from tournaments.rules.standings import standings
from tournaments.rules.terms import Cut, Format, Terms, TieBreak, check_terms

TERMS = Terms(
    kind="scattergories",
    format=Format.SWISS,
    rounds=1,
    table_size=4,
    decks=(),
    settings=Settings(),
    cut=None,
    check_in=False,
    tie_breaks=tuple(TieBreak),
    season=None,
    weight=1,
)


class Scorebook:
    def __init__(self, players, **terms):
        self.state = begin(e.TournamentCreated("league", replace(TERMS, **terms)))
        self.results = {}
        self.record(e.EntrantsAdded(tuple(players)))

    def record(self, *events):
        for event in events:
            self.state = evolve(self.state, event)

    def draft(self):
        self.record(*cut.draw_lot(self.state, seed=1))
        return draws.draw(self.state, self.results, seed=1)

    def play(self, *tables):
        self.record(*cut.draw_lot(self.state, seed=1))
        number = len(self.state.rounds) + 1
        self.record(draws.seat_by_hand(self.state, self.results, number, [*map(list, tables)]))
        games = [(number, index) for index in range(len(tables))]
        self.record(*draws.start(self.state, self.results, games, []))
        for game, scores in zip(games, tables, strict=True):
            self.results[game] = [
                Placing(player, score, 1 + sum(other > score for other in scores.values()))
                for player, score in scores.items()
            ]
        return self

    def column(self, name):
        return {row.player: getattr(row, name) for row in standings(self.state, self.results)}


def test_points_are_the_share_of_opponents_beaten_with_half_for_those_level():
    book = Scorebook("abcde").play(dict(a=9, b=5, c=5, d=2, e=0))
    assert book.column("points") == dict(a=1, b=Fraction(5, 8), c=Fraction(5, 8), d=0.25, e=0)
    assert book.column("rank") == dict(a=1, b=2, c=2, d=4, e=5)


@given(st.lists(st.integers(0, 5), min_size=3, max_size=12))
def test_the_mean_is_a_half_at_a_table_of_any_size(scores):
    book = Scorebook(range(len(scores))).play(dict(enumerate(scores)))
    assert sum(book.column("points").values()) == Fraction(len(scores), 2)


def test_every_term_is_exposed():
    book = Scorebook("abcdef", rounds=2)
    book.play(dict(a=6, b=6, c=0), dict(d=0, e=0, f=0)).play(
        dict(a=1, b=2, d=3), dict(c=4, e=1, f=1)
    )
    assert book.column("points") == dict(a=0.75, b=1.25, c=1, d=1.5, e=0.75, f=0.75)
    assert book.column("wins") == dict(a=1, b=1, c=1, d=2, e=1, f=1)
    # Where a table's mean is 0, the ratio is 1.
    assert book.column("score_ratio") == dict(a=1, b=1.25, c=1, d=1.25, e=0.75, f=0.75)
    # a met b twice, and c and d once.
    assert book.column("opponents_points")["a"] == (1.25 * 2 + 1 + 1.5) / 4
    assert book.column("rank") == dict(d=1, b=2, c=3, a=4, e=5, f=5)


@pytest.mark.parametrize(
    ("tie_breaks", "ranks"),
    [
        (["wins", "score_ratio"], (2, 3)),
        (["score_ratio", "wins"], (3, 2)),
        ([], (2, 2)),
    ],
)
def test_the_organizer_orders_the_tie_breaks(tie_breaks, ranks):
    book = Scorebook("abcd", rounds=2, tie_breaks=tuple(map(TieBreak, tie_breaks)))
    book.play(dict(a=11, b=9, c=10, d=0)).play(dict(a=1, b=9, c=10, d=2))
    assert book.column("points")["a"] == book.column("points")["b"]
    assert (book.column("rank")["a"], book.column("rank")["b"]) == ranks


def test_sums_that_differ_as_floats_are_level():
    assert 1 / 10 + 2 / 10 != 3 / 10 + 0
    book = Scorebook(range(11), rounds=2, tie_breaks=(), table_size=12)
    book.play({n: n for n in range(11)}).play({n: n for n in range(11)} | {1: 2, 3: 0, 0: 1, 2: 3})
    assert book.column("points")[1] == Fraction(3, 10)
    assert book.column("rank")[1] == book.column("rank")[3]


def test_a_late_entrant_has_no_points_for_missed_rounds_and_one_who_withdrew_keeps_theirs():
    book = Scorebook("abc", rounds=2).play(dict(a=3, b=2, c=1))
    book.record(e.EntrantWithdrew("a", None), e.EntrantsAdded(("z",)))
    book.play(dict(z=1, b=1, c=1))
    assert book.column("points") == dict(a=1, b=1, c=0.5, z=0.5)


def qualified(players, **terms):
    """One round at one table, which the players finish in the order given."""
    return Scorebook(players, **terms).play({player: 99 - n for n, player in enumerate(players)})


def test_the_final_decides_the_top_places_and_gives_no_points():
    book = qualified("abcdef", cut=Cut(4, 1))
    points = book.column("points")
    book.play(dict(a=1, b=5, c=5, d=9))
    assert book.column("rank") == dict(d=1, b=2, c=2, a=4, e=5, f=6)
    assert book.column("qualifying_rank") == dict(a=1, b=2, c=3, d=4, e=5, f=6)
    assert book.column("points") == points
    assert not rounds_remain(book.state)


def test_the_cut_is_snake_seeded_and_a_tie_for_going_on_favours_the_higher_seed():
    book = qualified("abcdefghi", cut=Cut(8, 2))
    assert book.draft().tables == (tuple("adeh"), tuple("bcfg"))
    book.play(dict(a=1, e=5, d=5, h=9), dict(b=4, c=3, f=2, g=1))
    assert (book.draft().stage, book.draft().tables) == ("final", (tuple("bcdh"),))
    book.play(dict(b=1, c=2, d=3, h=4))
    assert list(book.column("rank")) == list("hdcbefagi")


def test_after_the_cut_starts_a_withdrawal_is_made_good_only_to_fill_a_table():
    book = qualified("abcdefgh", cut=Cut(8, 2))
    book.play(dict(a=4, d=3, e=2, h=1), dict(b=4, c=3, g=2, f=1))
    book.record(e.EntrantWithdrew("a", None))
    assert book.draft().tables == (tuple("bcd"),)
    book.record(e.EntrantWithdrew("b", None))
    assert book.draft().tables == (tuple("cde"),)


def test_a_cut_that_is_short_of_players_still_reaches_a_final():
    book = qualified("abcdef", cut=Cut(8, 3), table_size=5)
    book.play(dict(a=3, d=2, e=1), dict(b=3, c=2, f=1))
    assert book.draft().tables == (tuple("abcd"),)


@pytest.mark.parametrize(
    ("terms", "complaint"),
    [
        (dict(cut=Cut(2, 1)), "cut.size: A table needs at least 3"),
        (dict(cut=Cut(8, 1)), "cut.advance: Only 2 would go on from 2 tables"),
        (dict(cut=Cut(8, 4)), "cut.advance: Nobody would be knocked out"),
        (dict(table_size=13), "table_size: A table seats 3 to 12"),
        (dict(kind="double_ditto", table_size=3), "table_size: A table seats 4 to 20"),
        (dict(tie_breaks=(TieBreak.WINS,) * 2), "tie_breaks"),
    ],
)
def test_terms_that_cannot_be_played_are_refused(terms, complaint):
    with pytest.raises(Invalid, match=complaint):
        check_terms(replace(TERMS, **terms))

"""Recording jokers, bonuses and penalties, and scores from paper."""

from uuid import UUID, uuid4

from eventlog import notes
from eventlog.events import Event
from eventlog.transactions import transaction
from leagues.rules.points import adjustment_of, to_hundredths
from rooms import halls
from tournaments.aggregate import record
from tournaments.records import record_in
from tournaments.rounds import record_and_reseed
from tournaments.rules import extras as rules
from tournaments.rules.events import PointsAdjusted, ScoreEntered
from tournaments.rules.state import Round, Tournament


def set_joker(tournament: UUID, by: UUID, player: UUID, round: int, *, on: bool) -> None:
    move = rules.play_joker if on else rules.take_back_joker
    record(tournament, by, lambda state: move(state, record_in(state, player), round))


def adjust(tournament: UUID, by: UUID, player: UUID, points: float, reason: str) -> PointsAdjusted:
    def decide(state: Tournament) -> list[Event]:
        why = notes.write_stated(tournament, by, reason)
        made = PointsAdjusted(uuid4(), record_in(state, player), adjustment_of(points), why)
        return rules.adjust(state, made)

    return record_and_reseed(tournament, by, decide).adjustments[-1]


def enter_score(
    tournament: UUID, by: UUID, round: int, player: UUID, score: float | None, reason: str | None
) -> None:
    def decide(state: Tournament) -> list[Event]:
        exact = score and to_hundredths("score", score)
        why = notes.write_any(tournament, by, reason)
        return rules.enter_score(state, ScoreEntered(round, record_in(state, player), exact, why))

    with transaction():
        settle_on_paper(record_and_reseed(tournament, by, decide).round(round), by)


def settle_on_paper(round: Round, by: UUID | None) -> None:
    """A room that ended before any card was scored has its paper scores for a result."""
    if round.room and round.paper_scores:
        halls.finish_if_abandoned(round.room, by)

"""Points that no game gives: jokers, bonuses and penalties, and scores from paper."""

from uuid import UUID

from eventlog.errors import Invalid, NotFound, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from tournaments.rules import events as e
from tournaments.rules.state import Tournament


def play_joker(tournament: Tournament, player: UUID, round: int) -> list[Event]:
    """Until its round starts, it may be moved to another."""
    chosen = _joker_of(tournament, player, round)
    if chosen == round:
        return []
    _require_to_come(tournament, round)
    if chosen and chosen <= len(tournament.rounds):
        raise Refusal(
            "joker_played", _("This joker was played on round %(round)s.") % {"round": chosen}
        )
    return [e.JokerPlayed(player, round)]


def take_back_joker(tournament: Tournament, player: UUID, round: int) -> list[Event]:
    if _joker_of(tournament, player, round) != round:
        return []
    _require_to_come(tournament, round)
    return [e.JokerTakenBack(player, round)]


def adjust(tournament: Tournament, adjustment: e.PointsAdjusted) -> list[Event]:
    """Also after the finish, like any correction."""
    if adjustment.player not in tournament.field:
        raise Invalid("player", _("This player has no place in the tournament."))
    return [adjustment]


def take_back_adjustment(tournament: Tournament, id: UUID) -> list[Event]:
    for one in tournament.adjustments:
        if one.id == id:
            return [e.AdjustmentTakenBack(id, one.player, one.points)]
    raise NotFound(_("There is no such adjustment."))


def enter_score(tournament: Tournament, entered: e.ScoreEntered) -> list[Event]:
    round = tournament.round(entered.round)
    if not round.room:
        message = _("Round %(round)s is played at tables. Enter the table's result.") % {
            "round": round.number
        }
        raise Refusal("not_a_room", message)
    if entered.player not in tournament.field:
        raise NotFound(_("There is no such entrant."))
    return [] if round.paper_scores.get(entered.player) == entered.score else [entered]


def hand_over(tournament: Tournament, going: UUID, kept: UUID) -> list[Event]:
    """Of one person's two entries, the one that stays gets what was given to the other."""
    events: list[Event] = []
    for one in tournament.adjustments:
        if one.player == going:
            events += take_back_adjustment(tournament, one.id)
            events.append(e.PointsAdjusted(one.id, kept, one.points, one.note))
    if (round := tournament.joker_of(going)) and not tournament.joker_of(kept):
        events += [e.JokerTakenBack(going, round), e.JokerPlayed(kept, round)]
    return events


def _joker_of(tournament: Tournament, player: UUID, round: int) -> int | None:
    tournament.entrant(player)
    if not tournament.terms.jokers:
        raise Refusal("no_jokers", _("This tournament is played without jokers."))
    if not 1 <= round <= tournament.terms.rounds:
        raise NotFound(_("There is no such round."))
    return tournament.joker_of(player)


def _require_to_come(tournament: Tournament, round: int) -> None:
    tournament.require_running()
    if round <= len(tournament.rounds):
        raise Refusal(
            "already_started",
            _("Round %(round)s has started, so its jokers are fixed.") % {"round": round},
        )

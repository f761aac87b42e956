"""A tournament's course: how far it has come, changing its terms on the way, and its end."""

from collections.abc import Collection
from uuid import UUID

from eventlog.errors import Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from eventlog.translation import gettext_noop, ngettext
from tournaments.rules import entry
from tournaments.rules import events as e
from tournaments.rules.evolve import after
from tournaments.rules.standings import Results
from tournaments.rules.state import Tournament, TournamentStatus
from tournaments.rules.terms import Terms, check_terms

_ALWAYS_OPEN = {"season", "weight"}
_FIXED_BY_THE_CUT = {
    # Translators: this and the next six are a tournament's settings, in a list after a colon.
    "format": gettext_noop("format"),
    "rounds": gettext_noop("rounds"),
    "cut": gettext_noop("cut"),
    "tie_breaks": gettext_noop("tie-breaks"),
    "check_in": gettext_noop("check-in"),
    "ranking": gettext_noop("ranking"),
    "jokers": gettext_noop("jokers"),
}
_SHAPING_A_DRAW = {"format", "rounds", "table_size", "cut", "ranking"}


def rounds_remain(tournament: Tournament) -> bool:
    if len(tournament.rounds) < tournament.terms.rounds:
        return True
    return bool(tournament.terms.cut) and tournament.rounds[-1].stage is not e.Stage.FINAL


def require_results(tournament: Tournament, results: Results) -> None:
    for round in tournament.rounds:
        if waiting := [table.number for table in round.awaited(results)]:
            tables = ", ".join(map(str, waiting))
            raise Refusal(
                "tables_unfinished",
                ngettext(
                    "Round %(round)s has no result yet from table %(tables)s. "
                    "Let play end, or enter the result.",
                    "Round %(round)s has no result yet from tables %(tables)s. "
                    "Let play end, or enter the result.",
                    len(waiting),
                )
                % {"round": round.number, "tables": tables},
                round=round.number,
                tables=waiting,
            )


def change_terms(tournament: Tournament, terms: Terms) -> list[Event]:
    """Rounds that have started keep the terms that they started under."""
    check_terms(terms)
    old = tournament.terms
    changed = {name for name in old.__struct_fields__ if getattr(old, name) != getattr(terms, name)}
    if changed - _ALWAYS_OPEN:
        tournament.require_running()
    if tournament.seeds and (fixed := sorted(changed & _FIXED_BY_THE_CUT.keys())):
        settings = ", ".join(_(_FIXED_BY_THE_CUT[name]) for name in fixed)
        raise Refusal(
            "cut_made",
            _("The cut has started, so these cannot change: %(settings)s.")
            % {"settings": settings},
        )
    if terms.rounds < (started := len(tournament.qualifying_rounds)):
        raise Refusal(
            "already_started", _("Round %(round)s has already started.") % {"round": started}
        )
    _require_points_kept(tournament, terms)
    events: list[Event] = [e.TermsChanged(terms)] if changed else []
    if tournament.draft and (changed & _SHAPING_A_DRAW or terms.kinds != old.kinds):
        events.append(e.DraftDiscarded(tournament.draft.round))
    if tournament.picks and changed & {"rounds", "cut"}:
        events.append(e.QualifiersPicked((), None))  # they settled a tie that is no more
    return events


def _require_points_kept(tournament: Tournament, terms: Terms) -> None:
    for number in range(1, len(tournament.rounds) + 1):
        old, new = tournament.terms.plan(number), terms.plan(number)
        if (old.kind, old.multiplier) != (new.kind, new.multiplier):
            message = _(
                "Round %(round)s has started, so its game and multiplier cannot change."
            ) % {"round": number}
            raise Refusal("already_started", message)
        if terms.jokers != tournament.terms.jokers and number in tournament.jokers.values():
            raise Refusal(
                "joker_played",
                _("A joker is on round %(round)s, which has started.") % {"round": number},
            )


def finish(tournament: Tournament, results: Results, *, early: bool) -> list[Event]:
    if tournament.status is TournamentStatus.FINISHED:
        return []
    tournament.require_running()
    if not tournament.rounds:
        raise Refusal("not_started", _("No round has been played. Cancel the tournament instead."))
    require_results(tournament, results)
    if rounds_remain(tournament) and not early:
        raise Refusal(
            "rounds_remain", _("There are rounds left to play. To stop now, finish early.")
        )
    return [e.TournamentFinished()]


def cancel(tournament: Tournament) -> list[Event]:
    if tournament.rounds:
        raise Refusal(
            "already_started", _("Play has started. Finish the tournament early instead.")
        )
    return [] if tournament.over else [e.TournamentCancelled()]


def reopen(tournament: Tournament, note: UUID) -> list[Event]:
    return [e.TournamentReopened(note)] if tournament.over else []


def require_voidable(tournament: Tournament, number: int) -> None:
    if tournament.over:
        raise Refusal("tournament_over", _("This tournament is finished. Reopen it first."))
    if number != (latest := len(tournament.rounds)):
        raise Refusal(
            "not_latest_round",
            _("Only the latest round can be voided. Void round %(round)s first.")
            % {"round": latest},
        )


def void(tournament: Tournament, number: int, unseen: Collection[UUID], note: UUID) -> list[Event]:
    """With the round go the withdrawals of its no-shows, and any cut that it began."""
    round = tournament.round(number)
    require_voidable(tournament, number)
    events: list[Event] = [e.RoundVoided(number, tuple(table.game for table in round.tables), note)]
    if unseen and not round.printable:
        events.append(e.CardsReturned(number, tuple(unseen)))
    if tournament.picks and round.stage is e.Stage.QUALIFYING:
        events.append(e.QualifiersPicked((), None))  # they settled a tie that is no more
    for player, entrant in tournament.entrants.items():
        if entrant.withdrawn_in == number:
            events += entry.reinstate(after(tournament, events), player, e.EntrantReturned(player))
    return events


def delete(tournament: Tournament, results: Results, note: UUID | None) -> list[Event]:
    if any(table.game in results for _, table in tournament.tables()):
        raise Refusal(
            "has_results", _("This tournament has results. Unlist it instead, or void its rounds.")
        )
    return [] if tournament.deleted else [e.TournamentDeleted(note)]

"""The tournament's own events, in words."""

from collections.abc import Callable, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q

from eventlog.events import Event
from eventlog.notes import text
from leagues.audit import Told, listed, of_type
from leagues.rules.points import adjustment_in_words
from tournaments.aggregate import TOURNAMENT
from tournaments.audit import Reader, Source
from tournaments.rules import events as e
from tournaments.rules.secrecy import visible_data
from tournaments.rules.state import Tournament
from tournaments.rules.terms import Ranking

NOBODYS_DECISION = (e.CardsDealt, e.CardsReturned, e.LettersDealt, e.TableReported)
_DETAILS = {"starts_at": "the start time", "venue": "the venue", "description": "the description"}


def _where(tournament: UUID, state: Tournament) -> Q:
    return Q(stream=tournament) & ~of_type(*NOBODYS_DECISION)


def _tell(event: Event, reader: Reader) -> Told:
    data = visible_data(event, organizer=reader.organizer)
    note = data.pop("note", None)
    return Told(SENTENCES[type(event)](event, reader), data, note)


def _details(event: e.DetailsChanged, reader: Reader) -> str:
    changed = listed([_DETAILS[name] for name in event.changed if name in _DETAILS])
    listing = "listed the tournament again" if event.listed else "unlisted the tournament"
    parts = [f"changed {changed}"] * bool(changed) + [listing] * ("listed" in event.changed)
    return ", and ".join(parts).capitalize()


def _terms(event: e.TermsChanged, reader: Reader) -> str:
    terms = event.terms
    rounds = "1 round" if terms.rounds == 1 else f"{terms.rounds} rounds"
    cut = f", cut to {terms.cut.size}" if terms.cut else ""
    played = listed([plan.rules.title for plan in terms.programme])
    rounds += f" ({played})" if played else ""
    cut += ", ranked by score" * (terms.ranking is Ranking.SCORE) + ", with jokers" * terms.jokers
    return f"Changed the settings: now {terms.format}, {rounds}, tables of {terms.table_size}{cut}"


def _paper_score(event: e.ScoreEntered, reader: Reader) -> str:
    whose = f"of {reader.name(event.player)} in round {event.round}"
    if event.score is None:
        return f"Took back the paper score {whose}"
    return f"Typed in {event.score:.8g} as the score {whose}"


def _moves(event: e.PlayersMoved, reader: Reader) -> str:
    def words(move: e.Move) -> str:
        name = reader.name(move.player)
        if move.source is None:
            return f"seated {name} at table {move.target}"
        if move.target is None:
            return f"took {name} off table {move.source}"
        return f"moved {name} from table {move.source} to table {move.target}"

    return f"In round {event.round}, {listed([words(move) for move in event.moves])}"


def _tables(event: e.PutOnPaper | e.TakenOffPaper) -> str:
    numbers: Sequence[int] = event.tables
    which = f"table {numbers[0]}" if len(numbers) == 1 else f"{len(numbers)} tables"
    return f"{which} of round {event.round}"


def _seat(event: e.NoShowMarked | e.NoShowTakenBack) -> str:
    return f"at table {event.table} of round {event.round}"


SENTENCES: dict[type[Event], Callable[[Any, Reader], str]] = {
    e.TournamentCreated: lambda it, r: "Created the tournament",
    e.TermsChanged: _terms,
    e.TournamentRenamed: lambda it, r: f"Renamed “{text(it.before)}” to “{text(it.after)}”",
    e.DetailsChanged: _details,
    e.CapacityChanged: lambda it, r: f"Set the capacity to {it.capacity or 'no limit'}",
    e.DivisionsChanged: lambda it, r: f"Set the divisions to {listed(it.divisions) or 'none'}",
    e.DivisionAssigned: lambda it, r: (
        f"Put {r.names(it.players)} in {it.division or 'no division'}"
    ),
    e.EntrantsAdded: lambda it, r: f"Entered {r.names(it.players)}",
    e.EntrantsWaitlisted: lambda it, r: f"Put {r.names(it.players)} on the waiting list",
    e.EntrantsAdmitted: lambda it, r: f"Moved {r.names(it.players)} up from the waiting list",
    e.EntrantRemoved: lambda it, r: f"Removed the entry of {r.name(it.player)}",
    e.EntrantWithdrew: lambda it, r: f"Withdrew {r.name(it.player)}",
    e.EntrantReturned: lambda it, r: f"Brought back {r.name(it.player)}",
    e.EntrantDisqualified: lambda it, r: f"Disqualified {r.name(it.player)}",
    e.DisqualificationLifted: lambda it, r: f"Lifted the disqualification of {r.name(it.player)}",
    e.EntrantCheckedIn: lambda it, r: f"Checked in {r.name(it.player)}",
    e.EntrantCheckedOut: lambda it, r: f"Undid the check-in of {r.name(it.player)}",
    e.LinksIssued: lambda it, r: f"Issued a new private link for {r.names(it.players)}",
    e.WishesChanged: lambda it, r: "Changed who is kept apart or pinned to a table",
    e.RoundDrawn: lambda it, r: f"{'Seated' if it.by_hand else 'Drew'} round {it.round}",
    e.DraftDiscarded: lambda it, r: f"Discarded the draw of round {it.round}",
    e.SeatingShown: lambda it, r: f"Showed the seating of round {it.round}",
    e.SeatingHidden: lambda it, r: f"Hid the seating of round {it.round}",
    e.LotDrawn: lambda it, r: "Drew the lot for ties at the cut",
    e.QualifiersPicked: lambda it, r: f"Picked {r.names(it.players) or 'nobody'} for the cut",
    e.CutMade: lambda it, r: f"Made the cut: {r.names(it.seeds)}",
    e.RoundStarted: lambda it, r: f"Started round {it.round}",
    e.RoundPaused: lambda it, r: f"Paused round {it.round}",
    e.RoundResumed: lambda it, r: f"Resumed round {it.round}",
    e.PutOnPaper: lambda it, r: f"Put {_tables(it)} on paper",
    e.TakenOffPaper: lambda it, r: f"Put {_tables(it)} back on phones",
    e.PlayersMoved: _moves,
    e.NoShowMarked: lambda it, r: f"Marked {r.name(it.player)} as a no-show {_seat(it)}",
    e.NoShowTakenBack: lambda it, r: f"Took back the no-show of {r.name(it.player)} {_seat(it)}",
    e.LatecomersSeated: lambda it, r: f"Let {r.names(it.players)} into round {it.round}",
    e.ScheduleChanged: lambda it, r: "Set the schedule" if it.schedule else "Ended the schedule",
    e.ScheduleStalled: lambda it, r: f"The schedule stalled: {it.code.replace('_', ' ')}",
    e.JokerPlayed: lambda it, r: f"Put the joker of {r.name(it.player)} on round {it.round}",
    e.JokerTakenBack: lambda it, r: f"Took the joker of {r.name(it.player)} off round {it.round}",
    e.PointsAdjusted: lambda it, r: f"Gave {r.name(it.player)} a {adjustment_in_words(it.points)}",
    e.AdjustmentTakenBack: lambda it, r: (
        f"Took back a {adjustment_in_words(it.points)} given to {r.name(it.player)}"
    ),
    e.ScoreEntered: _paper_score,
    e.RoundVoided: lambda it, r: f"Voided round {it.round}",
    e.TournamentFinished: lambda it, r: "Finished the tournament",
    e.TournamentCancelled: lambda it, r: "Cancelled the tournament",
    e.TournamentReopened: lambda it, r: "Reopened the tournament",
    e.TournamentDeleted: lambda it, r: "Deleted the tournament",
}

SOURCE = Source(TOURNAMENT, _where, _tell)

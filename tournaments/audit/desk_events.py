"""The tournament's own events, in words."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext, pgettext
from msgspec.structs import asdict

from common.wording import listed, numeral
from eventlog.events import Event
from eventlog.notes import text
from leagues.audit import Told, of_type
from tournaments.aggregate import TOURNAMENT
from tournaments.audit import Reader, Source
from tournaments.rules import events as e
from tournaments.rules.secrecy import visible_data
from tournaments.rules.state import Tournament
from tournaments.rules.terms import Format, Ranking

NOBODYS_DECISION = (e.CardsDealt, e.CardsReturned, e.LettersDealt, e.TableReported)
_DETAILS = {
    "starts_at": gettext_noop("Changed the start time"),
    "venue": gettext_noop("Changed the venue"),
    "description": gettext_noop("Changed the description"),
}
_STALLS = {
    "not_enough_players": gettext_noop("The schedule stalled: not enough players"),
    "not_enough_cards": gettext_noop("The schedule stalled: not enough cards"),
    "not_enough_letters": gettext_noop("The schedule stalled: not enough letters"),
}


def _where(tournament: UUID, state: Tournament) -> Q:
    return Q(stream=tournament) & ~of_type(*NOBODYS_DECISION)


def _tell(event: Event, reader: Reader) -> Told:
    data = visible_data(event, organizer=reader.organizer)
    note = data.pop("note", None)
    return Told(_sentence(event, reader), data, note)


def _sentence(event: Event, reader: Reader) -> str:
    say, values = SENTENCES[type(event)], asdict(event)
    if not isinstance(say, str):
        return say(event, reader)
    if "player" in values:
        values["name"] = reader.name(values["player"])
    if "players" in values:
        values["names"] = reader.names(values["players"])
    return _(say) % values


def _details(event: e.DetailsChanged, reader: Reader) -> str:
    done = [_(_DETAILS[name]) for name in event.changed if name in _DETAILS]
    if "listed" in event.changed:
        done.append(
            _("Listed the tournament again") if event.listed else _("Unlisted the tournament")
        )
    return ". ".join(done)


def _terms(event: e.TermsChanged, reader: Reader) -> str:
    terms = event.terms
    format = {
        Format.ROTATION: pgettext("tournament format", "rotation"),
        Format.SWISS: pgettext("tournament format", "swiss"),
        Format.ROOM: pgettext("tournament format", "room"),
    }[terms.format]
    rounds = ngettext("%(count)s round", "%(count)s rounds", terms.rounds) % {"count": terms.rounds}
    played = listed([plan.rules.title for plan in terms.programme])
    settings = [format, f"{rounds} ({played})" if played else rounds]
    # Translators: one of a list of settings. So many players sit at each table.
    settings.append(_("tables of %(size)s") % {"size": terms.table_size})
    if terms.cut:
        # Translators: one of a list of settings. So many players go on to the knockout.
        settings.append(_("cut to %(size)s") % {"size": terms.cut.size})
    if terms.ranking is Ranking.SCORE:
        settings.append(_("ranked by score"))
    if terms.jokers:
        settings.append(_("with jokers"))
    return _("Changed the settings: now %(settings)s") % {"settings": ", ".join(settings)}


def _paper_score(event: e.ScoreEntered, reader: Reader) -> str:
    name = reader.name(event.player)
    if event.score is None:
        return _("Took back the paper score of %(name)s in round %(round)s") % {
            "name": name,
            "round": event.round,
        }
    return _("Typed in %(score)s as the score of %(name)s in round %(round)s") % {
        "score": numeral(event.score),
        "name": name,
        "round": event.round,
    }


def _moves(event: e.PlayersMoved, reader: Reader) -> str:
    def sentence(move: e.Move) -> str:
        if move.source is None:
            said = _("Seated %(name)s at table %(target)s")
        elif move.target is None:
            said = _("Took %(name)s off table %(source)s")
        else:
            said = _("Moved %(name)s from table %(source)s to table %(target)s")
        return said % (asdict(move) | {"name": reader.name(move.player)})

    message = ". ".join(map(sentence, event.moves))
    return _("Round %(round)s: %(message)s") % {"round": event.round, "message": message}


def _on_paper(event: e.PutOnPaper, reader: Reader) -> str:
    if len(event.tables) == 1:
        return _("Put table %(table)s of round %(round)s on paper") % {
            "table": event.tables[0],
            "round": event.round,
        }
    return ngettext(
        "Put %(count)s table of round %(round)s on paper",
        "Put %(count)s tables of round %(round)s on paper",
        len(event.tables),
    ) % {"count": len(event.tables), "round": event.round}


def _off_paper(event: e.TakenOffPaper, reader: Reader) -> str:
    if len(event.tables) == 1:
        return _("Put table %(table)s of round %(round)s back on phones") % {
            "table": event.tables[0],
            "round": event.round,
        }
    return ngettext(
        "Put %(count)s table of round %(round)s back on phones",
        "Put %(count)s tables of round %(round)s back on phones",
        len(event.tables),
    ) % {"count": len(event.tables), "round": event.round}


def _adjusted(event: e.PointsAdjusted, reader: Reader) -> str:
    return (
        _("Gave %(name)s a bonus of %(points)s")
        if event.points > 0
        else _("Gave %(name)s a penalty of %(points)s")
    ) % {"name": reader.name(event.player), "points": numeral(abs(event.points))}


def _adjustment_taken_back(event: e.AdjustmentTakenBack, reader: Reader) -> str:
    return (
        _("Took back a bonus of %(points)s given to %(name)s")
        if event.points > 0
        else _("Took back a penalty of %(points)s given to %(name)s")
    ) % {"name": reader.name(event.player), "points": numeral(abs(event.points))}


def _stalled(event: e.ScheduleStalled, reader: Reader) -> str:
    if event.code in _STALLS:
        return _(_STALLS[event.code])
    return _("The schedule stalled: %(code)s") % {"code": event.code}


# A sentence is filled in with the event's fields, and with the `name` or `names` of its players.
SENTENCES: dict[type[Event], str | Callable[[Any, Reader], str]] = {
    # Translators: History says what someone did, beside their name: "[Ana] Created the…".
    e.TournamentCreated: gettext_noop("Created the tournament"),
    e.TermsChanged: _terms,
    e.TournamentRenamed: lambda it, r: (
        _("Renamed “%(before)s” to “%(after)s”")
        % {"before": text(it.before), "after": text(it.after)}
    ),
    e.DetailsChanged: _details,
    e.CapacityChanged: lambda it, r: (
        _("Set the capacity to %(capacity)s") % {"capacity": it.capacity}
        if it.capacity
        else _("Set the capacity to no limit")
    ),
    e.DivisionsChanged: lambda it, r: (
        _("Set the divisions to %(divisions)s") % {"divisions": listed(it.divisions)}
        if it.divisions
        else _("Set the divisions to none")
    ),
    e.DivisionAssigned: lambda it, r: (
        (_("Put %(names)s in %(division)s") if it.division else _("Put %(names)s in no division"))
        % {"names": r.names(it.players), "division": it.division}
    ),
    # Translators: into the tournament.
    e.EntrantsAdded: gettext_noop("Entered %(names)s"),
    e.EntrantsWaitlisted: gettext_noop("Put %(names)s on the waiting list"),
    e.EntrantsAdmitted: gettext_noop("Moved %(names)s up from the waiting list"),
    e.EntrantRemoved: gettext_noop("Removed the entry of %(name)s"),
    # Translators: took them out of the tournament.
    e.EntrantWithdrew: gettext_noop("Withdrew %(name)s"),
    e.EntrantReturned: gettext_noop("Brought back %(name)s"),
    e.EntrantDisqualified: gettext_noop("Disqualified %(name)s"),
    e.DisqualificationLifted: gettext_noop("Lifted the disqualification of %(name)s"),
    e.EntrantCheckedIn: gettext_noop("Checked in %(name)s"),
    e.EntrantCheckedOut: gettext_noop("Undid the check-in of %(name)s"),
    e.LinksIssued: gettext_noop("Issued a new private link for %(names)s"),
    e.WishesChanged: gettext_noop("Changed who is kept apart or pinned to a table"),
    e.RoundDrawn: lambda it, r: (
        # Translators: the tables were filled by hand ("Seated"), or by the program ("Drew").
        (_("Seated round %(round)s") if it.by_hand else _("Drew round %(round)s"))
        % {"round": it.round}
    ),
    e.DraftDiscarded: gettext_noop("Discarded the draw of round %(round)s"),
    e.SeatingShown: gettext_noop("Showed the seating of round %(round)s"),
    e.SeatingHidden: gettext_noop("Hid the seating of round %(round)s"),
    e.LotDrawn: gettext_noop("Drew the lot for ties at the cut"),
    e.QualifiersPicked: lambda it, r: (
        _("Picked %(names)s for the cut") % {"names": r.names(it.players)}
        if it.players
        else _("Picked nobody for the cut")
    ),
    e.CutMade: lambda it, r: _("Made the cut: %(names)s") % {"names": r.names(it.seeds)},
    e.RoundStarted: gettext_noop("Started round %(round)s"),
    e.RoundPaused: gettext_noop("Paused round %(round)s"),
    e.RoundResumed: gettext_noop("Resumed round %(round)s"),
    e.PutOnPaper: _on_paper,
    e.TakenOffPaper: _off_paper,
    e.PlayersMoved: _moves,
    e.NoShowMarked: gettext_noop(
        "Marked %(name)s as a no-show at table %(table)s of round %(round)s"
    ),
    e.NoShowTakenBack: gettext_noop(
        "Took back the no-show of %(name)s at table %(table)s of round %(round)s"
    ),
    e.LatecomersSeated: gettext_noop("Let %(names)s into round %(round)s"),
    e.ScheduleChanged: lambda it, r: (
        _("Set the schedule") if it.schedule else _("Ended the schedule")
    ),
    e.ScheduleStalled: _stalled,
    e.JokerPlayed: gettext_noop("Put the joker of %(name)s on round %(round)s"),
    e.JokerTakenBack: gettext_noop("Took the joker of %(name)s off round %(round)s"),
    e.PointsAdjusted: _adjusted,
    e.AdjustmentTakenBack: _adjustment_taken_back,
    e.ScoreEntered: _paper_score,
    e.RoundVoided: gettext_noop("Voided round %(round)s"),
    e.TournamentFinished: gettext_noop("Finished the tournament"),
    e.TournamentCancelled: gettext_noop("Cancelled the tournament"),
    e.TournamentReopened: gettext_noop("Reopened the tournament"),
    e.TournamentDeleted: gettext_noop("Deleted the tournament"),
}

SOURCE = Source(TOURNAMENT, _where, _tell)

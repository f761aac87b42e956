"""Who may read which event. One that is not listed here is sent to everyone without its data."""

from typing import Any

from msgspec.structs import asdict

from eventlog.events import Event
from tournaments.rules import events as e

PUBLIC = (
    e.TournamentCreated,
    e.TermsChanged,
    e.EntrantsAdded,
    e.EntrantRemoved,
    e.EntrantWithdrew,
    e.EntrantReturned,
    e.EntrantCheckedIn,
    e.EntrantCheckedOut,
    e.LotDrawn,
    e.QualifiersPicked,
    e.CutMade,
    e.RoundStarted,
    e.RoundPaused,
    e.RoundResumed,
    e.TableReported,
    e.TournamentFinished,
    e.TournamentCancelled,
    e.DetailsChanged,
    e.CapacityChanged,
    e.DivisionsChanged,
    e.DivisionAssigned,
    e.EntrantsWaitlisted,
    e.EntrantsAdmitted,
    e.EntrantDisqualified,
    e.DisqualificationLifted,
    e.SeatingShown,
    e.SeatingHidden,
    e.PutOnPaper,
    e.TakenOffPaper,
    e.PlayersMoved,
    e.NoShowMarked,
    e.NoShowTakenBack,
    e.RoundVoided,
    e.TournamentReopened,
    e.TournamentDeleted,
    e.ScheduleChanged,
    e.ScheduleStalled,
    e.LatecomersSeated,
    e.JokerPlayed,
    e.JokerTakenBack,
    e.PointsAdjusted,
    e.AdjustmentTakenBack,
    e.ScoreEntered,
)
# Nothing that tells of cards or answers: organizers may play, so they see none early either.
FOR_ORGANIZERS = (
    *PUBLIC,
    e.LinksIssued,
    e.WishesChanged,
    e.RoundDrawn,
    e.DraftDiscarded,
    e.TournamentRenamed,
)


def visible_data(event: Event, *, organizer: bool) -> dict[str, Any]:
    if not isinstance(event, FOR_ORGANIZERS if organizer else PUBLIC):
        return {}
    return asdict(event)

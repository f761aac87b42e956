"""What a league's staff have done to it and its people. Pure.

Events hold ids only; a `note` is the id of a written reason. The milestones alone give all that
leaderboards and ratings depend on.
"""

from uuid import UUID

from msgspec.structs import replace

from eventlog.events import Event, Milestone, Value
from leagues.rules.schemes import Scheme


class LeagueLogOpened(Event, frozen=True, tag="league_log_opened"):
    """Comes before the first thing worth recording, which may be long after the founding."""

    league: UUID


class LeagueChanged(Event, frozen=True, tag="league_changed"):
    switches: dict[str, bool]
    renamed: bool


class PrivacyChanged(Milestone, frozen=True, tag="privacy_changed"):
    private: bool


class TimeZoneChanged(Milestone, frozen=True, tag="time_zone_changed"):
    time_zone: str


class LeagueDeleted(Event, frozen=True, tag="league_deleted"):
    pass


class ViewingLinkIssued(Event, frozen=True, tag="viewing_link_issued"):
    viewer: UUID


class ViewingLinkRevoked(Event, frozen=True, tag="viewing_link_revoked"):
    viewer: UUID


class MembersMerged(Milestone, frozen=True, tag="members_merged"):
    player: UUID
    into: UUID
    note: UUID | None


class MergeUndone(Milestone, frozen=True, tag="merge_undone"):
    player: UUID
    into: UUID
    note: UUID | None


class MemberRenamed(Event, frozen=True, tag="member_renamed"):
    player: UUID
    before: UUID  # each name is a note
    after: UUID
    note: UUID | None


class NameHidden(Event, frozen=True, tag="name_hidden"):
    player: UUID
    note: UUID | None


class NameShown(Event, frozen=True, tag="name_shown"):
    player: UUID
    note: UUID | None


class NameAllowed(Event, frozen=True, tag="name_allowed"):
    """Past the family filter. `allowed` is false when that is taken back."""

    allowed: bool


class PlayerBarred(Event, frozen=True, tag="player_barred"):
    player: UUID
    note: UUID | None


class BarLifted(Event, frozen=True, tag="bar_lifted"):
    player: UUID
    note: UUID | None


class SignUpApproved(Event, frozen=True, tag="sign_up_approved"):
    tournament: UUID
    player: UUID


class SignUpDeclined(Event, frozen=True, tag="sign_up_declined"):
    tournament: UUID
    player: UUID
    note: UUID | None


class CopiesHidden(Event, frozen=True, tag="copies_hidden"):
    """Of one answer, at every table of the league. `hidden` is false when they are put back."""

    tournament: UUID
    game: UUID
    answer: str
    hidden: bool
    note: UUID | None


class SeasonRescored(Event, frozen=True, tag="season_rescored"):
    """Its whole table follows."""

    season: UUID
    scheme: Scheme
    best_of: int | None


class SeasonAdjusted(Milestone, frozen=True, tag="season_adjusted"):
    """A bonus in its table, or if negative a penalty."""

    id: UUID
    season: UUID
    player: UUID
    points: float
    note: UUID


class SeasonAdjustmentTakenBack(Milestone, frozen=True, tag="season_adjustment_taken_back"):
    id: UUID
    season: UUID
    player: UUID
    points: float


EVENTS = (
    *(LeagueLogOpened, LeagueChanged, PrivacyChanged, TimeZoneChanged, LeagueDeleted),
    *(ViewingLinkIssued, ViewingLinkRevoked, MembersMerged, MergeUndone),
    *(MemberRenamed, NameHidden, NameShown, NameAllowed, PlayerBarred, BarLifted),
    *(SignUpApproved, SignUpDeclined, CopiesHidden),
    *(SeasonRescored, SeasonAdjusted, SeasonAdjustmentTakenBack),
)


class LeagueState(Value, frozen=True):
    """How a league's results count."""

    league: UUID
    private: bool = False
    time_zone: str = "UTC"
    merged: dict[UUID, UUID] = {}  # as each merge was made, so that any one can be undone
    adjustments: tuple[SeasonAdjusted, ...] = ()

    def kept(self, player: UUID) -> UUID:
        while player in self.merged:
            player = self.merged[player]
        return player


def begin(event: LeagueLogOpened) -> LeagueState:
    return LeagueState(event.league)


def evolve(state: LeagueState, event: Event) -> LeagueState:
    match event:
        case PrivacyChanged(private):
            return replace(state, private=private)
        case TimeZoneChanged(time_zone):
            return replace(state, time_zone=time_zone)
        case MembersMerged(player, into):
            return replace(state, merged=state.merged | {player: into})
        case MergeUndone(player):
            return replace(state, merged={a: b for a, b in state.merged.items() if a != player})
        case SeasonAdjusted():
            return replace(state, adjustments=(*state.adjustments, event))
        case SeasonAdjustmentTakenBack(id):
            return replace(state, adjustments=tuple(a for a in state.adjustments if a.id != id))
    return state

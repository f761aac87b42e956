"""Who on a roster is entered, and who had entered already."""

from collections.abc import Mapping
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from eventlog.transactions import transaction
from leagues import aggregate, membership
from teams import membership as teams
from tournaments import entrants
from tournaments.aggregate import locked, record, state_of
from tournaments.entrants import Admission, SecretFor
from tournaments.roster.rows import Roster
from tournaments.rules import divisions, entry
from tournaments.rules.divisions import set_divisions
from tournaments.rules.state import Tournament


class Wishes(Struct, frozen=True):
    members: Mapping[int, UUID | None]  # the names, by index, that the organizer has settled
    skip_entered: bool


class Outcome(Struct):
    """By each name's index. Ids only, since a receipt keeps it."""

    admitted: dict[int, Admission]
    entered: dict[int, UUID]


def preview(state: Tournament, roster: Roster, wishes: Wishes) -> Outcome:
    everyone = entrants.preview(state, roster.names, chosen=wishes.members, check_room=False)
    entered = {
        at: player
        for at, one in enumerate(everyone)
        if (player := one.entered or one.player) and player in state.entrants
    }
    # A member cannot enter twice, under any spelling, but a namesake can.
    first = {one.player or at: at for at, one in reversed(list(enumerate(everyone)))}
    left_out = {at for at in entered if wishes.skip_entered or not everyone[at].new}
    kept = sorted(set(first.values()) - left_out)
    entry.require_room(state, len(kept))
    typed = filter(None, [*state.divisions, *(roster.divisions[at] for at in kept)])
    set_divisions(state, list({name.casefold(): name for name in typed}.values()))  # may refuse
    return Outcome({at: everyone[at] for at in kept}, entered)


def enter(tournament: UUID, by: UUID, roster: Roster, wishes: Wishes, secret: SecretFor) -> Outcome:
    """Does what `preview` shows."""
    with transaction():
        league = aggregate.lock(state_of(tournament).league) if roster.people else None
        outcome = _enter(tournament, by, roster, wishes, secret)
        for at, team in teams_in(state_of(tournament), roster, outcome).items():
            assert league
            assert team
            teams.expect(teams.make_team_of(league, team), roster.people[at])
    return outcome


def teams_in(state: Tournament, roster: Roster, outcome: Outcome) -> dict[int, UUID | None]:
    """Someone's own account cannot become a team, or its people would be playing as them."""
    ids = outcome.entered | {at: one.player for at, one in outcome.admitted.items()}
    guests = membership.guests_among(state.league, filter(None, ids.values()))
    return {at: id for at, id in ids.items() if at in roster.people and (not id or id in guests)}


def _enter(
    tournament: UUID, by: UUID, roster: Roster, wishes: Wishes, secret: SecretFor
) -> Outcome:
    outcome = preview(locked(tournament), roster, wishes)
    planned = outcome.admitted
    if not planned:
        return outcome
    names = [roster.names[at] for at in planned]
    chosen = dict(enumerate(one.player for one in planned.values()))
    made = entrants.enter_names(tournament, by, names, secret, chosen=chosen)
    ids = dict(zip(planned, (one.player for one in made), strict=True))
    wanted = {id: name for at, id in ids.items() if id and (name := roster.divisions[at])}
    if wanted:
        record(tournament, by, lambda now: divisions.assign(now, wanted, create=True))
    return Outcome({at: replace(planned[at], player=id) for at, id in ids.items()}, outcome.entered)

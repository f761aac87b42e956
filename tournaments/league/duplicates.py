"""Two members who are one person: finding them, merging them, and taking that back."""

from uuid import UUID

from accounts.models import Persona, Player
from accounts.players import names_of
from eventlog.errors import Invalid, NotFound, Refusal
from eventlog.events import Value
from tournaments import entrants, leagues
from tournaments.aggregate import locked, state_of
from tournaments.league import aggregate, merges, moderation, screens
from tournaments.league import events as e
from tournaments.models import League, Listing
from tournaments.rules.namesakes import resembling


class Merge(Value, frozen=True):
    player: UUID
    into: UUID
    moved: tuple[UUID, ...]  # the tournaments that `player` entered
    doubled: tuple[UUID, ...]  # unfinished ones that both entered, where one entry is dropped


def lookalikes(league: League) -> list[tuple[UUID, UUID]]:
    """Pairs of members with like names, the later one first, who have never played together."""
    members = list(leagues.members(league).order_by("created", "id").values_list("id", flat=True))
    names = names_of(members, league.scope, unhidden=True)
    order = {member: index for index, member in enumerate(members)}
    alike = resembling([names[member] for member in members], names)
    pairs = [
        (member, other)
        for member, others in zip(members, alike, strict=True)
        for other in others
        if order[other] < order[member]
    ]
    fields = _fields(league) if pairs else []
    return [pair for pair in pairs if not any(field.issuperset(pair) for field in fields)]


def merge(league: League, by: UUID, player: UUID, into: UUID, reason: str | None) -> Merge:
    """Nothing of either account changes hands: no role, token, name or casual game."""
    aggregate.lock(league.id)
    if player == into:
        raise Invalid("into", "Choose another member to merge into.")
    going = merges.records_of(league.id, moderation.person(league, player))
    staying = merges.records_of(league.id, _target(league, into))
    if going == staying:
        return Merge(player, staying[0], (), ())
    if going[0] != player:
        raise Refusal("already_merged", "This member has been merged into someone else already.")
    _require_mergeable(league, going[0], staying[0])
    moved = entrants.tournaments_of(league.id, going)
    shared = set(moved).intersection(entrants.tournaments_of(league.id, staying))
    doubled = [id for id in sorted(shared) if _drop_double(id, by, going, staying)]
    why = aggregate.note(league.id, by, reason)
    aggregate.record(league.id, by, e.MembersMerged(going[0], staying[0], why))
    leagues.add_members(league.scope, [*going, *staying])
    screens.refresh_names(staying)
    return Merge(going[0], staying[0], tuple(moved), tuple(doubled))


def undo_merge(league: League, by: UUID, player: UUID, reason: str | None) -> None:
    """Each result goes back to the record that it was played under."""
    aggregate.lock(league.id)
    if not (into := aggregate.state_of(league.id).merged.get(player)):
        raise NotFound("merge")
    screens.refresh_names(merges.records_of(league.id, player))
    why = aggregate.note(league.id, by, reason)
    aggregate.record(league.id, by, e.MergeUndone(player, into, why))


def _target(league: League, into: UUID) -> UUID:
    try:
        return moderation.person(league, into)
    except NotFound:
        raise Invalid("into", "That player is not a member of this league.") from None


def _require_mergeable(league: League, *pair: UUID) -> None:
    if Persona.objects.filter(scope=league.scope, player__in=pair, barred=True).exists():
        raise Refusal("barred", "One of the two is barred. Lift the bar first.")
    if Player.objects.filter(id__in=pair, is_active=False).exists():
        raise Refusal("erased", "One of the two has been erased, and cannot be merged.")


def _drop_double(tournament: UUID, by: UUID, going: list[UUID], staying: list[UUID]) -> bool:
    """Of two entries, the one that has played stays; or else one that has not withdrawn."""
    state = locked(tournament)
    both = [one for one in (*staying, *going) if one in state.entrants]
    played = [one for one in both if merges.has_played(state, one)]
    if len(played) > 1:
        name = Listing.objects.get(id=tournament).name
        raise Refusal(
            "both_played",
            f"Both played in “{name}”, so they cannot be one person. "
            "If one of them was never there, mark them as a no-show first.",
            tournament=tournament,
        )
    kept = max(both, key=lambda one: (one in played, not state.entrant(one).out))
    for one in both:
        if one != kept:
            entrants.take_out(tournament, by, one)
    return not state.over


def _fields(league: League) -> list[set[UUID]]:
    """For each tournament, the people who played in it."""
    merged = merges.survivors(league.id)
    return [
        {
            merged.get(player, player)
            for round, table in state_of(id).tables()
            for player in round.attending(table)
        }
        for id in league.tournaments.values_list("id", flat=True)
    ]

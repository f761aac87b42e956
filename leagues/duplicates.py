"""Two members who are one person: finding them, merging them, and taking that back."""

from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import Persona, Player
from accounts.players import names_of
from eventlog.errors import Invalid, NotFound, Refusal
from eventlog.events import Value
from leagues import aggregate, competitions, membership, merges, moderation, screens
from leagues.models import League
from leagues.rules import events as e
from leagues.rules.namesakes import resembling


class Merge(Value, frozen=True):
    player: UUID
    into: UUID
    moved: tuple[UUID, ...]  # the tournaments that `player` entered
    doubled: tuple[UUID, ...]  # unfinished ones that both entered, where one entry is dropped


def lookalikes(league: League) -> list[tuple[UUID, UUID]]:
    """Pairs of members with like names, the later one first, who have never played together."""
    members = list(
        membership.members(league).order_by("created", "id").values_list("id", flat=True)
    )
    names = names_of(members, league.scope, unhidden=True)
    order = {member: index for index, member in enumerate(members)}
    alike = resembling([names[member] for member in members], names)
    pairs = [
        (member, other)
        for member, others in zip(members, alike, strict=True)
        for other in others
        if order[other] < order[member]
    ]
    fields = competitions.tournaments.fields_of(league.id) if pairs else []
    return [pair for pair in pairs if not any(field.issuperset(pair) for field in fields)]


def merge(league: League, by: UUID, player: UUID, into: UUID, reason: str | None) -> Merge:
    """Nothing of either account changes hands: no role, token, name or casual game."""
    aggregate.lock(league.id)
    if player == into:
        raise Invalid("into", _("Choose another member to merge into."))
    going = merges.records_of(league.id, moderation.person(league, player))
    staying = merges.records_of(league.id, _target(league, into))
    if going == staying:
        return Merge(player, staying[0], (), ())
    if going[0] != player:
        raise Refusal("already_merged", _("This member has been merged into someone else already."))
    _require_mergeable(league, going[0], staying[0])
    teams = set(league.teams.values_list("player", flat=True))
    if going[0] in teams and staying[0] not in teams:
        raise Invalid("into", _("A team cannot become one person. Merge them into the team."))
    moved, doubled = competitions.tournaments.merge_entries(league.id, by, going, staying)
    why = aggregate.note(league.id, by, reason)
    aggregate.record(league.id, by, e.MembersMerged(going[0], staying[0], why))
    membership.add_members(league.scope, [*going, *staying])
    screens.refresh_names(staying)
    return Merge(going[0], staying[0], tuple(moved), tuple(doubled))


def undo_merge(league: League, by: UUID, player: UUID, reason: str | None) -> None:
    """Each result goes back to the record that it was played under."""
    aggregate.lock(league.id)
    if not (into := aggregate.state_of(league.id).merged.get(player)):
        raise NotFound(_("There is no such merge."))
    screens.refresh_names(merges.records_of(league.id, player))
    why = aggregate.note(league.id, by, reason)
    aggregate.record(league.id, by, e.MergeUndone(player, into, why))


def _target(league: League, into: UUID) -> UUID:
    try:
        return moderation.person(league, into)
    except NotFound:
        raise Invalid("into", _("That player is not a member of this league.")) from None


def _require_mergeable(league: League, *pair: UUID) -> None:
    if Persona.objects.filter(scope=league.scope, player__in=pair, barred=True).exists():
        raise Refusal("barred", _("One of the two is barred. Lift the bar first."))
    if Player.objects.filter(id__in=pair, is_active=False).exists():
        raise Refusal("erased", _("One of the two has been erased, and cannot be merged."))
